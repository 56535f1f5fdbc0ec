"""A picture with sliders, for a notebook."""

from base64 import b64encode
from collections.abc import Callable
from inspect import signature
from itertools import product
from math import prod
from pathlib import Path

from acmgraphics.canvas import GCanvas
from acmgraphics.mistakes.arguments import mistake, refusal

__all__ = ["show_with_sliders"]

MAX_PICTURES = 500


def show_with_sliders(draw: Callable[..., GCanvas], /, **ranges: range) -> None:
    """Show the canvas that `draw` returns, with a slider for each of the parameters named.

        show_with_sliders(six_frames, dx=range(-30, 31, 5))

    Every picture is drawn now, so the sliders still work once the notebook is saved and reopened.
    """
    from IPython.display import display
    from jinja2 import Template

    for name, values in ranges.items():
        if not isinstance(values, range) or not values:
            raise refusal("show_with_sliders", f"a range with numbers in it for {name}", values)
    if (count := prod(map(len, ranges.values()))) > MAX_PICTURES:
        raise mistake(
            ValueError,
            f"show_with_sliders can draw {MAX_PICTURES} pictures, but these ranges need {count}. "
            "Give them bigger steps.",
        )
    pictures = {
        values: draw(**dict(zip(ranges, values, strict=True)))._repr_png_()
        for values in product(*ranges.values())
    }
    usual = {name: part.default for name, part in signature(draw).parameters.items()}
    first = {
        name: usual[name] if usual.get(name) in span else span[0] for name, span in ranges.items()
    }
    template = Path(__file__).with_name("sliders.html").read_text(encoding="utf-8")
    page = Template(template, autoescape=True).render(
        sliders=[(name, values, first[name]) for name, values in ranges.items()],
        pictures={
            ",".join(map(str, key)): b64encode(png).decode() for key, png in pictures.items()
        },
        shown=",".join(map(str, first.values())),
    )
    bundle = {"text/html": page, "image/png": pictures[tuple(first.values())]}
    display(bundle, raw=True)  # type: ignore[no-untyped-call, unused-ignore]
