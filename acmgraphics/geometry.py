"""Points, sizes and rectangles as plain values."""

from dataclasses import dataclass


@dataclass
class GPoint:
    x: float = 0
    y: float = 0

    def get_x(self) -> float:
        return self.x

    def get_y(self) -> float:
        return self.y


@dataclass
class GDimension:
    width: float = 0
    height: float = 0

    def get_width(self) -> float:
        return self.width

    def get_height(self) -> float:
        return self.height


@dataclass
class GRectangle:
    x: float = 0
    y: float = 0
    width: float = 0
    height: float = 0

    def get_x(self) -> float:
        return self.x

    def get_y(self) -> float:
        return self.y

    def get_width(self) -> float:
        return self.width

    def get_height(self) -> float:
        return self.height

    def intersects(self, other: "GRectangle") -> bool:
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return across > 0 and down > 0
