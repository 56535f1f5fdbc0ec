"""Says what was seen at the line, and asks the question. It never gives the edit away."""

import ast
from collections.abc import Iterator

from autograder.checking.verdict import count_of
from autograder.diagnosis.clues import Clues
from autograder.diagnosis.reading.source import target_of
from autograder.sandbox.trace import Probed

# The keys are stored in results and shown to instructors, so they are never renamed.
QUESTIONS = {
    "and_or": "Must all the parts of this test be true at once, or is one of them enough?",
    "brackets": "Python multiplies and divides before it adds. In what order did you mean it to?",
    "breakpoint": "Was this only there to help you find a bug?",
    "called_too_soon": "Do you want to run this function now, or hand it over to be run later?",
    "changed_constant": "Did you change it to test your game, and forget to change it back?",
    "colour_fractions": "What is the largest that a part of a colour can be?",
    "comparison_as_statement": "Did you mean to ask a question here, or to give a value?",
    "corner_for_size": "What does this call take after the first corner: a size, or a corner?",
    "defined_twice": "Which of the two do you mean to keep?",
    "endless_loop": "Once this loop has begun, what could ever end it? Is a loop what you need?",
    "exact_test": "Can the value step past that number without ever landing on it?",
    "extra_statement": "What would happen if this line did not run?",
    "fixed_seed": "Was this only there to make your tests repeat?",
    "hidden_method": "Could yours have a name that is not already taken?",
    "hidden_module": "Could your file have a name that is not already taken?",
    "hidden_not_removed": "Should it be out of sight, or gone?",
    "if_for_elif": "Can both tests be true at once? Should both branches run then?",
    "incomplete_test": "Is there a case in which this test is true, and should not be?",
    "indentation": "How often should this line run, and when? What does its indentation say?",
    "lost_self": "How does a method reach something that belongs to its object?",
    "missing_global": "How does a function say that it means the variable outside it?",
    "missing_import": "How does this file get to know that name?",
    "missing_limit": "What should happen when that would put it past the edge of the window?",
    "missing_parameter": "What is this function handed when it is called? Has it a name for each?",
    "missing_return": "How does a function hand its answer back?",
    "missing_statement": "List all that should happen here. Which of those has no line?",
    "missing_term": "Work this line out by hand, with a sketch. What has it not allowed for?",
    "missing_test": "Are there times when this should do nothing? How could it tell?",
    "misspelt_name": "Is the name spelt here just as it is everywhere else?",
    "move_for_place": "Is that number a distance to go, or a place to be?",
    "narrow_test": "Is there a case in which this test is false, and should be true?",
    "never_called": "What is meant to call it, and under exactly what name?",
    "not_called": "What makes Python run a function, and not just name it?",
    "number_for_constant": "Where does this number come from? Is there a name for it?",
    "off_by_one": "Follow this line by hand for the first case and for the last. Are both right?",
    "one_sided_chance": "What could make it differ from one time to the next, in both directions?",
    "range_includes_zero": "Which of the numbers that this can give would spoil the game?",
    "result_not_kept": "Where should the value go, so that later lines can use it?",
    "reversed_again": "If this line runs again in the very next step, which way do things go then?",
    "swapped": "What is expected in each position here? Is that the order that you have?",
    "window_size": "How does the window get to know how big it should be?",
    "wrong_amount": "Work this line out by hand, with a sketch. Is the amount the one you meant?",
    "wrong_arguments": "What does the function need to be given? Compare the call with its def.",
    "wrong_axis": "Is this line about across, or about up and down? Which should it be about?",
    "wrong_index": "How many items has the list? Which one should each time round get?",
    "wrong_keyword": "Follow the program by hand from here. Which line runs next, and should it?",
    "wrong_loop": "How often should this line run: once, or each time round which loop?",
    "wrong_name": "Read each name on this line aloud. Is every one the thing that you meant?",
    "wrong_operator": "Work this line out by hand. Does each operator do what you meant?",
    "wrong_order": "What must already have happened, and what must not, when this line runs?",
    "wrong_sign": "Which way should things go after this line? Which sign is that?",
    "wrong_test": "Say in words when this test should be true. Is that what it asks?",
    "wrong_unit": "Does this call count in seconds, or in milliseconds?",
    "wrong_value": "What should the value be after this line?",
}
MOST_VALUES = 3  # in one sentence
HUGE = 2e9
FLURRY = 8  # frames on each side of the moment


def what_was_traced(
    clues: Clues, statement: ast.stmt, values: dict[str, Probed], moment: int
) -> str:
    """`values` holds what this very line read, by name, and under "" what it came to."""
    own, read = values.get(""), {name: each for name, each in values.items() if name}
    if own is None:  # it crashed before it had ever finished
        then = _listed(list(_values_at(read, moment)))
        return f"When it stopped here, {then}." if then else ""
    ranges = _listed([f"`{name}` {_range_of(each)}" for name, each in read.items()])
    if isinstance(statement, ast.For):
        laps = clues.probed.get(statement.body[0])
        runs = clues.probed[statement].runs if statement in clues.probed else 0
        return f"This loop went round {_times(laps.runs / runs)}." if laps and runs else ""
    if isinstance(statement, (ast.If, ast.While)) or (own.kinds == {"bool"} and read):
        return _about_a_test(own, read, ranges, moment)
    ran = f"This line ran {_times(own.runs)}"
    if (target := target_of(statement)) and own.kinds <= {
        "int",
        "float",
        "bool",
        "str",
        "NoneType",
    }:
        name = clues.source.text(target)
        flurry = [value for frame, value in own.story if abs(frame - moment) <= FLURRY]
        if len(flurry) >= 4 and len(set(flurry)) == 2:
            return f"This line ran in step after step, and `{name}` went {', '.join(flurry[:4])}."
        others = _listed([f"`{n}` {_range_of(each)}" for n, each in read.items() if n != name])
        return f"{ran}. After it, `{name}` {_range_of(own)}{f', while {others}' * bool(others)}."
    return f"{ran}: {ranges}." if ranges else f"{ran}."


def _about_a_test(own: Probed, read: dict[str, Probed], ranges: str, moment: int) -> str:
    if not own.trues:
        is_stirring = any(each.changes > 1 for each in read.values())
        joint = ", though " if is_stirring else ": "
        return f"This test was never true{joint * bool(ranges)}{ranges}."
    if own.trues == own.runs:
        return f"This test was true every time{': ' * bool(ranges)}{ranges}."
    tally = f"This test was true {_times(own.trues)} out of {own.runs:,}."
    turns = [frame for frame, value in own.story if value == "True"]
    if not turns or own.runs > 2 * own.frames:
        return f"{tally[:-1]}: {ranges}." if ranges else tally
    then = _listed(list(_values_at(read, min(turns, key=lambda frame: abs(frame - moment)))))
    return f"{tally} It was true when {then}." if then else tally


def _values_at(read: dict[str, Probed], frame: int) -> Iterator[str]:
    for name, probed in read.items():
        if earlier := [value for when, value in probed.story if when <= frame]:
            yield f"`{name}` was {_shown(earlier[-1])}"


def _range_of(probed: Probed) -> str:
    if probed.kinds <= {"int", "float"} and probed.low != probed.high:
        return f"ranged from {_number(probed.low)} to {_number(probed.high)}"
    values = list(dict.fromkeys(_shown(value) for _, value in probed.story))
    always = "always " * (probed.runs > 1 and probed.changes == 1)
    return f"was {always}{' or '.join(values[-MOST_VALUES:])}"


def _shown(value: str) -> str:
    is_a_name = value.replace(".", "_").isidentifier() and value not in ("None", "True", "False")
    return f"`{value}`" if is_a_name and value != "huge" else value


def _number(number: float) -> str:
    if abs(number) >= HUGE:
        return "billions" if number > 0 else "minus billions"
    return f"{number:,.0f}" if abs(number) >= 20 else f"{round(number, 1):g}"


def _times(count: float) -> str:
    return {1: "once", 2: "twice"}.get(round(count)) or count_of(count, "time")


def _listed(phrases: list[str]) -> str:
    *first, last = phrases[:MOST_VALUES] or [""]
    return f"{', '.join(first)} and {last}" if first else last
