"""The JavaScript that the notebook, the replay viewer and the exported site have in common.

Each part is a plain script that only defines names, so parts can be joined into one module
or one script element:

    renderer   class Renderer: keeps a canvas in step with a drawing list
    input      function listenForInput: mouse, touch and keys, as the fields of an Input
    sound      class Speaker: plays what `messages.Messages.sound` describes
"""

from importlib.resources import files


def script(*parts: str) -> str:
    """Return the source of these parts, joined."""
    folder = files(__name__)
    return "\n".join(folder.joinpath(f"{part}.js").read_text(encoding="utf-8") for part in parts)
