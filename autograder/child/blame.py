"""Notes which of the student's lines last changed a shape. It is slow, so only a re-run uses it."""

from typing import Any

from acmgraphics.scene.node import Node
from acmgraphics.scene.scene import Scene
from autograder.child.display import GradingDisplay
from autograder.child.places import Places


def watch_for_blame(
    scene: Scene, display: GradingDisplay, places: Places, frame: int, trace_id: int
) -> None:
    """Report, with the given frame, the line behind the latest change to the shape."""
    lines: dict[Node, tuple[str, int] | None] = {}
    nodes: dict[int, Node] = {}  # by the library's id for a drawing
    erase, record = scene.erase, display.recorder.record

    class Changed(dict[Node, None]):
        def __setitem__(self, node: Node, value: None) -> None:
            lines[node] = places.here()
            super().__setitem__(node, value)

    def noted_erase(node: Node) -> None:
        lines[node] = places.here()
        nodes.update(dict.fromkeys(node.drawn_ids, node))
        erase(node)

    def noted_record(*arguments: Any) -> bool:
        before = display.recorder.library_id(trace_id) if display.waits == frame else None
        changed = record(*arguments)
        if display.waits == frame:
            nodes.update({key: node for node in lines for key in node.drawn_ids})
            node = nodes.get(display.recorder.library_id(trace_id) or before or 0)
            if node is not None:
                display.note_problem(places.problem("blame", "", lines[node]))
        return changed

    scene.changed = Changed(scene.changed)
    scene.erase = noted_erase  # type: ignore[method-assign]
    display.recorder.record = noted_record  # type: ignore[method-assign,assignment]
