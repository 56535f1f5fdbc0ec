"""A detector that tells impacts from crushes, and says who is to blame."""

from collections.abc import Callable, Iterator, Sequence
from importlib.util import find_spec
from math import sqrt
from random import Random

from autograder.breakout.extensions._capstones.interview import Question, interview
from autograder.breakout.extensions.base import Extension
from autograder.checking.check import EXTENSION_STAGE, Check
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import Verdict, count_of, unsure
from autograder.sandbox.probes.handed_in import Data

GRAVITY = 900
LIMITS = {"speed": 50, "impulse": 20, "force": 5000, "depth": 2, "seconds": 0.3}
ACCURACY = 0.1  # against the textbook: a solver is not exact, and friction takes a little
AGREEMENT = 0.02  # between frame rates
FRAME_RATES = {
    "30 frames a second": [1 / 30],
    "240 frames a second": [1 / 240],
    "uneven frames": [0.007, 0.05, 0.001, 0.016, 0.11, 0.016],
}

FindFault = Callable[[Data, list[Data]], str | None]


def crush(playtest: Playtest) -> Verdict:
    if find_spec("pymunk") is None:
        return unsure("This computer has no pymunk. Run `pip install pymunk`, and grade again.")
    return interview(
        playtest,
        "crush",
        list(_questions(Random(playtest.first_seed))),
        "The detector sized impacts and crushes alike at every frame rate, blamed the right "
        "bodies, and ignored a paperclip and a pinch.",
    )


def _questions(dice: Random) -> Iterator[Question]:
    height, mass, thrust = dice.randint(120, 200), dice.randint(15, 25), dice.randint(15, 25) * 1000
    crate = _box(0, -10)
    fall, weight = {"crate": _box(0, -10 - height)}, {"crate": crate, "weight": _box(0, -30, mass)}
    yield Question(
        f"a crate that falls {height} pixels",
        _scene(fall),
        _one_impact(sqrt(2 * GRAVITY * height)),
        "The solver has already changed the velocities. Which ones do you need?",
    )
    yield Question(
        f"a weight of mass {mass} on a crate",
        _scene(weight),
        _crushed_by("weight", "floor", "gravity", force=mass * GRAVITY),
        "Which contacts push the crate from opposite sides? How is an impulse made a force?",
    )
    for rate, frames in FRAME_RATES.items():
        both = weight | {"stone": _box(-200, -10 - height)}
        yield Question(
            rate,
            _scene(both, frames=frames),
            _as_at_sixty,
            "Does the length of your physics step depend on the length of the frame?",
        )
    wall = _box(60, -100, size=(100, 200), kind="fixed")
    yard = {"crate": crate, "wall": wall, "bulldozer": _box(-30, -10, 5, size=(40, 20))}
    yield Question(
        "a bulldozer that pushes a crate against a wall",
        _scene(yard, phases=[(1.5, {"bulldozer": thrust})]),
        _crushed_by("bulldozer", "wall", "propulsion", force=thrust),
        "Does your test of opposite pushes work in every direction? Whose force is it?",
    )
    press = _box(0, -70, size=(200, 100), kind="driven", vy=5)
    yield Question(
        "a press that sinks into a crate, and no limit on force",
        _scene({"crate": crate, "press": press}, limits=LIMITS | {"force": 1e30}),
        _crushed_by("press", "floor", "propulsion"),
        "What do a contact's distances say, when the solver cannot push the bodies apart?",
    )
    pinches = [(0.2, {"bulldozer": force}) for force in (thrust, 0) * 4]
    yield Question(
        "a crate that is pinched four times, for 0.2 seconds each",
        _scene(yard, phases=pinches),
        _nothing("crushes"),
        "When does a squeeze's clock start, and when does it go back to zero?",
    )
    yield Question(
        "a paperclip that lands on a crate",
        _scene({"crate": crate, "paperclip": _box(0, -height, 0.001, size=(8, 4))}),
        _nothing("impacts", "crushes"),
        "A paperclip is fast. Which of the limits is it too small for?",
    )


def _box(
    x: float,
    y: float,
    mass: float = 1,
    size: tuple[float, float] = (20, 20),
    kind: str = "free",
    vy: float = 0,
) -> Data:
    return {"place": (x, y), "mass": mass, "size": size, "kind": kind, "vy": vy}


def _scene(boxes: Data, **changes: object) -> Data:
    """Each phase is a time in seconds, and the sideways thrusts that start with it."""
    floor = _box(0, 50, size=(2000, 100), kind="fixed")
    usual = {"gravity": GRAVITY, "limits": LIMITS, "frames": [1 / 60], "phases": [(1.5, {})]}
    return usual | changes | {"boxes": {"floor": floor} | boxes}


def _differs(found: float, wanted: float, share: float) -> bool:
    return not abs(found - wanted) <= share * wanted


def _one_impact(speed: float) -> FindFault:
    def find_fault(answer: Data, earlier: list[Data]) -> str | None:
        impacts = answer["impacts"]
        if len(impacts) != 1:
            return f"the detector reported {count_of(len(impacts), 'impact')}. There is one."
        if _differs(impacts[0]["speed"], speed, ACCURACY):
            return f"the impact's speed was {impacts[0]['speed']:.0f}. It lands at {speed:.0f}."
        return _nothing("crushes")(answer, earlier)

    return find_fault


def _crushed_by(crusher: str, against: str, cause: str, force: float = 0) -> FindFault:
    def find_fault(answer: Data, _: list[Data]) -> str | None:
        crushes, wanted = answer["crushes"], _blame(crusher, "crate", against, cause)
        if not crushes:
            return f"no crush was reported. It should be that {wanted}."
        for each in crushes:
            found = _blame(each["crusher"], each["victim"], each["against"], each["cause"])
            if found != wanted:
                return f"the detector said that {found}. It should be that {wanted}."
        if crushes[0]["time"] < LIMITS["seconds"] - 0.02:
            return f"a crush came after {crushes[0]['time']:.2f} seconds. It must last 0.3 first."
        if force and _differs(crushes[-1]["force"], force, ACCURACY):
            return f"the crush's force was {crushes[-1]['force']:,.0f}. It is about {force:,}."
        return None

    return find_fault


def _blame(crusher: str, victim: str, against: str, cause: str) -> str:
    return f"the {crusher} crushes the {victim} against the {against}, by {cause}"


def _as_at_sixty(answer: Data, earlier: Sequence[Data]) -> str | None:
    for kind, size, usual in (("impacts", "speed", earlier[0]), ("crushes", "force", earlier[1])):
        wanted = usual[kind][-1][size]
        if not answer[kind]:
            return f"no {kind} were reported. At 60 frames a second they were."
        if _differs(found := answer[kind][-1][size], wanted, AGREEMENT):
            return f"a {size} was {found:,.0f}, but at 60 frames a second it was {wanted:,.0f}."
    return None


def _nothing(*kinds: str) -> FindFault:
    def find_fault(answer: Data, _: list[Data]) -> str | None:
        kind = next((kind for kind in kinds if answer[kind]), None)
        return kind and f"the detector reported {kind}. There should be none."

    return find_fault


EXTENSION = Extension(
    Check(
        "crush", "Impacts and crushes are told apart", EXTENSION_STAGE, crush, is_diagnosed=False
    ),
    points=30,
    order=21,
)
