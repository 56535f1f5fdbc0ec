"""Notes which of the student's lines last changed a shape. It is slow, so only a re-run uses it."""

from itertools import count

from acmgraphics.scene.node import Node
from acmgraphics.scene.scene import Scene
from autograder.sandbox.child.places import Places
from autograder.sandbox.child.recorder import Recorder
from autograder.sandbox.child.value_watch import ValueWatch


class Blame:
    """Reports, with the given frame, the line behind the latest change to one drawing.

    Given a speed, and the frame from which to look, it prefers the line that stored that speed.
    """

    def __init__(
        self,
        recorder: Recorder,
        places: Places,
        frame: int,
        trace_id: int,
        speed: tuple[float, int] | None,
    ) -> None:
        self._places = places
        self._lines: dict[Node, tuple[str, int] | None] = {}
        self._drawn_by: dict[int, Node] = {}  # by the library's id for a drawing
        record, frames = recorder.record, count(1)
        watch, since = (ValueWatch(places, speed[0]), speed[1]) if speed else (None, 0)
        if watch and since < 1:
            watch.start()

        def noted_record(scene: Scene | None, now: float) -> bool:
            this_frame = next(frames)
            if watch and this_frame == since:
                watch.start()
            if this_frame != frame:
                return record(scene, now)
            before = recorder.library_id(trace_id)
            record(scene, now)
            nodes = self._drawn_by | {key: node for node in self._lines for key in node.drawn_ids}
            if node := nodes.get(recorder.library_id(trace_id) or before or 0):
                place = (watch and watch.place) or self._lines[node]
                recorder.annotate(["problem", places.problem("blame", "", place)])
            return True

        recorder.record = noted_record  # type: ignore[method-assign]

    def watch(self, scene: Scene) -> None:
        scene.watch(self._note)

    def _note(self, node: Node) -> None:
        self._lines[node] = self._places.here()
        self._drawn_by.update(dict.fromkeys(node.drawn_ids, node))
        for child in node.children.nodes if node.children else ():
            self._note(child)
