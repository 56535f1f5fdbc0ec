"""What a handler is told about the mouse or a key."""


class MouseEvent:
    def __init__(self, x: int, y: int, click_count: int = 0) -> None:
        self.x = x
        self.y = y
        self.click_count = click_count

    def get_x(self) -> int:
        return self.x

    def get_y(self) -> int:
        return self.y

    def get_click_count(self) -> int:
        return self.click_count


class KeyEvent:
    """`key` is the character, such as "a", or a name, such as "left", "space" or "enter"."""

    def __init__(self, key: str) -> None:
        self.key = key
