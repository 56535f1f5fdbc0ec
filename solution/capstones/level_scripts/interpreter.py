"""Runs a script, one event at a time, within its budgets."""

import operator
from collections import Counter
from collections.abc import Callable, Iterable

from ...arcade.rules.bricks import EMPTY
from .syntax import Action, Assignment, Expression, Name, Operation, Script, Statement
from .tokens import Token
from .vocabulary import (
    ALLOWANCES,
    MAX_NUMBER,
    MAX_STEPS_PER_EVENT,
    MAX_STEPS_PER_LEVEL,
    READINGS,
    World,
)

OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "%": operator.mod,
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
    "and": lambda _, right: right != 0,  # the left side has had its say already
    "or": lambda _, right: right != 0,
    "not": lambda _, right: right == 0,
}
LOOP_ADVICE = "Repeat less, and look for events that set each other off."


class Interpreter:
    """One run of a script, which lasts for one level."""

    def __init__(self, script: Script, world: World) -> None:
        self._world = world
        self._on = [handler for handler in script if handler.event]
        self._waiting = [handler for handler in script if not handler.event]
        self._counters: Counter[str] = Counter()
        self._spent: Counter[str] = Counter()
        self._steps = self._steps_before_event = 0
        self._events: list[str] = []  # the one in hand, and those that it has set off

    def handle(self, event: str) -> None:
        """Run what the event sets off. After a ScriptError, the script does nothing more."""
        self._events.append(event)
        if len(self._events) > 1:
            return  # an action has called us back: the loop below will get to it
        self._steps_before_event = self._steps
        try:
            for queued in self._events:
                self._respond(queued)
        except Exception:
            self._on, self._waiting = [], []
            raise
        finally:
            self._events = []

    def _respond(self, event: str) -> None:
        for handler in self._on:
            if handler.event == event:
                self._step(handler.token)
                if self._value(handler.condition):
                    self._run(handler.body)
        # One `when` may make an earlier one true, so start again after each.
        while due := next((h for h in self._waiting if self._value(h.condition)), None):
            self._waiting = [handler for handler in self._waiting if handler is not due]
            self._run(due.body)

    def _run(self, body: Iterable[Statement]) -> None:
        for statement in body:
            self._step(statement.token)
            if isinstance(statement, Action):
                self._act(statement)
            elif isinstance(statement, Assignment):
                self._counters[statement.token.text] = self._value(statement.value)
            else:
                value = self._value(statement.value)
                for _ in range(value if statement.token.text == "repeat" else value != 0):
                    self._run(statement.body)

    def _act(self, action: Action) -> None:
        arguments = [a if isinstance(a, str) else self._value(a) for a in action.arguments]
        for thing, count in _cost(action).items():
            self._spent[thing] += count
            if self._spent[thing] > ALLOWANCES[thing]:
                cause = f"a script can make at most {ALLOWANCES[thing]} {thing} in a level."
                raise action.token.error(cause, LOOP_ADVICE)
        self._world.act(action.token.text, *arguments)

    def _value(self, expression: Expression) -> int:
        if isinstance(expression, int):
            return expression
        self._step(expression.token)
        if isinstance(expression, Name):
            name = expression.token.text
            return self._world.read(name) if name in READINGS else self._counters[name]
        return self._operate(expression)

    def _operate(self, operation: Operation) -> int:
        sign, left = operation.token, self._value(operation.left)
        if sign.text == ("or" if left else "and"):
            return int(left != 0)
        right = self._value(operation.right)
        if sign.text == "%" and right == 0:
            raise sign.error("there is no remainder after dividing by 0.", "Test it with `if`.")
        value = int(OPERATIONS[sign.text](left, right))
        if abs(value) > MAX_NUMBER:
            raise sign.error("this number has grown too big.", f"Keep it within {MAX_NUMBER:,}.")
        return value

    def _step(self, token: Token) -> None:
        self._steps += 1
        if self._steps - self._steps_before_event > MAX_STEPS_PER_EVENT:
            cause = f"a script can take at most {MAX_STEPS_PER_EVENT:,} steps for an event."
            raise token.error(cause, LOOP_ADVICE)
        if self._steps > MAX_STEPS_PER_LEVEL:
            cause = f"a script can take at most {MAX_STEPS_PER_LEVEL:,} steps in a level."
            raise token.error(cause, LOOP_ADVICE)


def _cost(action: Action) -> dict[str, int]:
    match action.token.text, action.arguments:
        case "say", _:
            return {"messages": 1}
        case "drop", _:
            return {"power-ups": 1}
        case "add_brick", _:
            return {"bricks": 1}
        case "add_row", [str(row)]:
            return {"bricks": len(row) - row.count(EMPTY), "moves of the wall": 1}
        case "lower_wall", _:
            return {"moves of the wall": 1}
    return {}
