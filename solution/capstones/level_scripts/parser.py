"""Reads a script, and refuses everything that can be seen to be wrong before it runs.

script     = {("when" expression | "on" EVENT ["if" expression]) body}
body       = ":" (statement | indented statements)
statement  = ACTION [argument {"," argument}] | "set" NAME "=" expression
           | ("if" | "repeat") expression body
"""

from collections.abc import Iterator
from contextlib import contextmanager

from ...arcade.rules.bricks import BRICK_KINDS, EMPTY
from ...arcade.rules.power_ups import POWER_UPS
from ...arcade.settings import COLUMNS
from .errors import nearest
from .syntax import (
    Action,
    Assignment,
    Block,
    Expression,
    Handler,
    Name,
    Operation,
    Script,
    Statement,
)
from .tokens import Token, read_lines
from .vocabulary import ACTIONS, EVENTS, MAX_MESSAGE, MAX_NESTING, MAX_NUMBER, READINGS, Kind

COMPARISONS = ("<", "<=", "==", "!=", ">=", ">")
# From the loosest to the tightest.
OPERATORS = (("or",), ("and",), ("not",), COMPARISONS, ("+", "-"), ("*", "%"))
STATEMENTS = (*ACTIONS, "set", "if", "repeat")
RESERVED = (*STATEMENTS, *READINGS, "when", "on", "and", "or", "not")


def parse(text: str) -> Script:
    """Raise ScriptError if the text is not a script."""
    return _Parser(text).script()


class _Parser:
    def __init__(self, text: str) -> None:
        self._lines = read_lines(text)[::-1]  # both are stacks, with the next one on top
        self._tokens: list[Token] = []
        self._indent = 0
        self._depth = 0
        self._counters: list[str] = []
        self._names_used: list[Token] = []

    def script(self) -> Script:
        handlers = []
        while self._lines:
            self._next_line()
            handlers.append(self._handler())
        known = dict.fromkeys((*READINGS, *self._counters))
        for name in self._names_used:
            if name.text not in known:
                raise name.error(f"nothing is called {name}.", nearest(name.text, known))
        return tuple(handlers)

    # Statements

    def _handler(self) -> Handler:
        start = self._take()
        if start.text == "when":
            condition = self._expression()
            _refuse_exact_count(condition)
            return Handler(start, None, condition, self._body(start))
        if start.text == "on":
            event = self._choice("an event", EVENTS)
            condition = self._expression() if self._accept("if") else 1
            return Handler(start, event, condition, self._body(start))
        advice = nearest(start.text, ("when", "on"))
        if start.text in STATEMENTS:
            advice = "Indent it under a line such as `on start:` or `when bricks_left <= 10:`."
        raise start.error(f"expected `when` or `on`, but found {start}.", advice)

    def _body(self, owner: Token) -> tuple[Statement, ...]:
        if not self._accept(":"):
            found = self._tokens[-1]
            advice = "Compare with ==." if found.text == "=" else "End the line with a colon."
            raise found.error(f"expected ':', but found {found}.", advice)
        with self._nested(owner):
            if self._tokens[-1].kind != "end":
                return (self._statement(),)
            outer = self._indent
            body: list[Statement] = []
            inner = self._lines[-1].indent if self._lines else outer
            while self._lines and self._lines[-1].indent > outer:
                self._next_line()
                if self._indent != inner:
                    advice = "Line it up with the others in its block."
                    raise self._tokens[-1].error("this line's indent matches no other.", advice)
                body.append(self._statement())
        if not body:
            raise owner.error(f"this {owner} does nothing.", "Indent an action on the next line.")
        return tuple(body)

    def _statement(self) -> Statement:
        start = self._tokens[-1]
        if start.text in ("when", "on"):
            raise start.error(f"{start} cannot be in a block.", "Unindent it, or use `if`.")
        if start.kind == "word" and start.text != "set" and self._tokens[-2].text == "=":
            raise start.error("this line has no action.", "Write it as: set hits = hits + 1")
        word = self._choice("an action", STATEMENTS)
        if word in ("if", "repeat"):
            return Block(start, self._expression(), self._body(start))
        example = ACTIONS[word][1] if word in ACTIONS else "set hits = hits + 1"
        advice = f"Write it as: {example}"
        statement = self._action(start, advice) if word in ACTIONS else self._assignment(advice)
        self._expect("", advice)
        return statement

    def _assignment(self, advice: str) -> Assignment:
        name = self._take()
        if name.kind != "word" or name.text in RESERVED:
            raise name.error(f"{name} cannot be set.", f"Pick a name of your own. {advice}")
        self._counters.append(name.text)
        self._expect("=", advice)
        return Assignment(name, self._expression())

    def _action(self, start: Token, advice: str) -> Action:
        arguments: list[Expression | str] = []
        for kind in ACTIONS[start.text][0]:
            if arguments:
                self._expect(",", advice)
            arguments.append(self._argument(kind, advice))
        return Action(start, tuple(arguments))

    def _argument(self, kind: Kind, advice: str) -> Expression | str:
        if kind == "number":
            return self._expression()
        if kind == "power_up":
            return self._choice("a power-up", tuple(POWER_UPS))
        token = self._take()
        if token.kind != "text":
            raise token.error(f"expected text in quotes, but found {token}.", advice)
        if kind == "message":
            return _message(token)
        return _bricks(token, COLUMNS if kind == "bricks" else 1, advice)

    # Expressions

    def _expression(self, level: int = 0) -> Expression:
        if level == len(OPERATORS):
            return self._atom()
        if OPERATORS[level] == ("not",):
            if token := self._accept("not"):
                with self._nested(token):
                    return Operation(token, 0, self._expression(level))
            return self._expression(level + 1)
        left = self._expression(level + 1)
        while token := self._accept(*OPERATORS[level]):
            left = Operation(token, left, self._expression(level + 1))
            if token.text in COMPARISONS and (second := self._accept(*COMPARISONS)):
                raise second.error("comparisons cannot be chained.", "Join two of them with `and`.")
        return left

    def _atom(self) -> Expression:
        token = self._take()
        if token.kind == "number":
            if int(token.text) > MAX_NUMBER:
                raise token.error("this number is too big.", f"Keep it within {MAX_NUMBER:,}.")
            return int(token.text)
        if token.kind == "word":
            self._names_used.append(token)
            return Name(token)
        if token.text not in ("-", "("):
            advice = "Write a whole number, or a name such as bricks_left."
            raise token.error(f"expected a number, but found {token}.", advice)
        with self._nested(token):
            if token.text == "-":
                return Operation(token, 0, self._atom())
            inside = self._expression()
        self._expect(")", f"Close the bracket in column {token.column}.")
        return inside

    # Tokens

    def _next_line(self) -> None:
        self._indent, tokens = self._lines.pop()
        self._tokens = tokens[::-1]

    def _take(self) -> Token:
        return self._tokens.pop() if len(self._tokens) > 1 else self._tokens[0]

    def _accept(self, *texts: str) -> Token | None:
        return self._take() if self._tokens[-1].text in texts else None

    def _expect(self, text: str, advice: str) -> None:
        found = self._take()
        if found.text != text:
            wanted = repr(text) if text else "the end of the line"
            raise found.error(f"expected {wanted}, but found {found}.", advice)

    def _choice(self, what: str, choices: tuple[str, ...]) -> str:
        token = self._take()
        if token.text not in choices:
            raise token.error(f"expected {what}, but found {token}.", nearest(token.text, choices))
        return token.text

    @contextmanager
    def _nested(self, token: Token) -> Iterator[None]:
        self._depth += 1
        if self._depth > MAX_NESTING:
            cause = f"this is nested more than {MAX_NESTING} deep."
            raise token.error(cause, "Work out a part of it first, with `set`.")
        yield
        self._depth -= 1


def _message(token: Token) -> str:
    text = token.text[1:-1]
    if len(text) > MAX_MESSAGE or not text.isprintable():
        cause = f"a message is at most {MAX_MESSAGE} printable characters."
        raise token.error(cause, "Shorten it, and take out any tabs or control codes.")
    return text


def _bricks(token: Token, count: int, advice: str) -> str:
    symbols = [*BRICK_KINDS, EMPTY] if count > 1 else list(BRICK_KINDS)
    for place, symbol in enumerate(token.text[1:-1], start=1):
        if not symbol.isspace() and symbol.upper() not in symbols:
            culprit = token._replace(column=token.column + place)
            raise culprit.error(f"{symbol!r} is not a kind of brick.", f"Use {' '.join(symbols)}")
    row = "".join(token.text[1:-1].split()).upper()
    if len(row) != count:
        raise token.error(f"this has {len(row)} cells, but needs {count}.", advice)
    return row


def _refuse_exact_count(condition: Expression) -> None:
    match condition:
        case Operation(sign, Name(name), int(count)) if count and sign.text == "==":
            if name.text in ("bricks_left", "points", "seconds"):
                better = "<=" if name.text == "bricks_left" else ">="
                raise sign.error(
                    f"{name.text} can jump past {count}, and then this would never run.",
                    f"Write {name.text} {better} {count}: a `when` runs only once.",
                )
