"""The one place in a cell's output that a program fills: first a widget, in the end a picture."""

from typing import Any

from IPython.display import DisplayHandle


class CellOutput:
    def __init__(self) -> None:
        self._handle: Any = None

    def show(self, content: object, **options: Any) -> None:
        if self._handle is None:
            self._handle = DisplayHandle()  # type: ignore[no-untyped-call, unused-ignore]
            self._handle.display(content, **options)
        else:
            self._handle.update(content, **options)

    def show_picture(self, png: bytes, title: str) -> None:
        self.show({"image/png": png, "text/plain": f"<picture of {title}>"}, raw=True)
