"""What help and an editor's tooltip show."""

import inspect

import pytest

import acmgraphics
from acmgraphics import G3DRect, GArc, GDimension, GOval, GPoint, GRect, GRectangle, GRoundRect

PUBLIC = {name: getattr(acmgraphics, name) for name in acmgraphics.__all__}
MEMBERS = {
    f"{name}.{member}": value
    for name, kind in PUBLIC.items()
    if isinstance(kind, type)
    for member, value in inspect.getmembers(kind)
    if not member.startswith("_") and (inspect.isfunction(value) or isinstance(value, property))
}


def test_everything_public_begins_with_a_sentence():
    firsts = {name: (one.__doc__ or "").split("\n")[0] for name, one in (PUBLIC | MEMBERS).items()}
    assert len(firsts) > 500
    assert [name for name, line in firsts.items() if len(line) < 15 or "." not in line] == []


def test_every_parameter_has_a_name():
    for name, one in (PUBLIC | MEMBERS).items():
        if callable(one):
            assert not any(str(p)[0] == "*" for p in inspect.signature(one).parameters.values()), (
                name
            )
    assert list(inspect.signature(GRect).parameters) == ["x", "y", "width", "height"]


@pytest.mark.parametrize("kind", [GRect, GOval, GRoundRect, G3DRect, GRectangle])
def test_every_form_of_a_box_may_use_names(kind):
    for box in (kind(3, 4), kind(3, height=4), kind(height=4, width=3)):
        assert tuple(box.get_bounds()) == (0, 0, 3, 4)
    for box in (kind(1, 2, 3, 4), kind(1, 2, height=4, width=3), kind(x=1, y=2, width=3, height=4)):
        assert tuple(box.get_bounds()) == (1, 2, 3, 4)
    with pytest.raises(TypeError, match=rf"{kind.__name__} needs .* but got \(x=1, y=2\)"):
        kind(x=1, y=2)


def test_the_rarer_forms():
    assert GRect(GPoint(1, 2), GDimension(3, 4)).get_bounds() == GRectangle(1, 2, 3, 4)
    assert tuple(GRectangle(GPoint(1, 2))) == (1, 2, 0, 0)
    assert GRoundRect(0, 0, 9, 9, arc_size=4).get_arc_height() == 4
    assert GArc(9, 9, start=10, sweep=20).get_sweep_angle() == 20
    assert G3DRect(0, 0, 9, 9, raised=True).is_raised()
