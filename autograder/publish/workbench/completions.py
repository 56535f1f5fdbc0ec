"""The library's names, each with its parameters and a line of help, for the editor to offer."""

import inspect
from typing import Any

import acmgraphics

Entry = tuple[str, str, str]  # "class", "function", "method" or "property"; parameters; help


def completions() -> dict[str, Any]:
    names = {name: getattr(acmgraphics, name) for name in acmgraphics.__all__}
    return {
        "names": {name: _entry(thing, "function") for name, thing in names.items()},
        "members": {
            name: _members(thing) for name, thing in names.items() if inspect.isclass(thing)
        },
    }


def _members(owner: type) -> dict[str, Entry]:
    declared = [name for base in owner.__mro__ for name in inspect.get_annotations(base)]
    return {
        name: _entry(getattr(owner, name, None), "method")
        for name in sorted({*dir(owner), *declared})
        if not name.startswith("_") and not hasattr(tuple, name)
    }


def _entry(thing: Any, kind_of_function: str) -> Entry:
    has_help = callable(thing) or isinstance(thing, property)
    paragraph = (inspect.getdoc(thing) or "").split("\n\n")[0] if has_help else ""
    words = " ".join(paragraph.replace("`", "").split())
    if not callable(thing):
        return "property", "", words
    return "class" if inspect.isclass(thing) else kind_of_function, _parameters(thing), words


def _parameters(thing: Any) -> str:
    try:
        parameters = list(inspect.signature(thing).parameters.values())
    except ValueError:
        return ""
    shown = [
        "…" if one.kind in (one.VAR_POSITIONAL, one.VAR_KEYWORD) else one.name
        for one in parameters
        if one.name != "self" and one.kind != one.KEYWORD_ONLY
    ]
    return f"({', '.join(dict.fromkeys(shown))})"
