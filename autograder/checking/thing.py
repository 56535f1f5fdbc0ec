"""A shape as a check sees it."""

from autograder.data.colors import color_name, could_be
from autograder.watch.shapes import Shape

KINDS = {"rect": "rectangle", "oval": "oval", "text": "label", "image": "picture"}


class Thing(Shape):
    """One shape at one moment. `x` and `y` are its top left, even for a label.

    It also has `color`, as "#rrggbb", and an `id` that is the same whenever you look again.
    """

    __slots__ = ()

    @classmethod
    def of(cls, shape: Shape) -> "Thing":
        return cls(shape.id, (shape.x, shape.y, shape.depth, shape.look))

    @property
    def kind(self) -> str:
        """One of "rectangle", "oval", "polygon", "line", "label" and "picture"."""
        return KINDS.get(self.look.kind) or ("polygon" if self.look.detail[0] else "line")

    @property
    def width(self) -> float:
        return self.look.width

    @property
    def height(self) -> float:
        return self.look.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.box.centre_x, self.box.centre_y

    @property
    def is_filled(self) -> bool:
        return self.look.fill is not None or self.look.kind == "image"

    @property
    def text(self) -> str:
        """Empty, unless it is a label."""
        return str(self.look.detail[0]) if self.look.kind == "text" else ""

    @property
    def color_name(self) -> str:
        """A plain word for messages, such as "blue"."""
        return color_name(self.color)

    def has_color(self, name: str) -> bool:
        """Whether a person might call it this colour: navy is blue."""
        return could_be(self.color, name)

    def __eq__(self, other: object) -> bool:
        """Equal things look the same, and are in the same place."""
        return isinstance(other, Thing) and (self.box, self.look) == (other.box, other.look)

    def __hash__(self) -> int:
        return hash((self.box, self.look))

    def __repr__(self) -> str:
        return f"<{self.color_name} {self.kind} at ({self.x:.0f}, {self.y:.0f})>"
