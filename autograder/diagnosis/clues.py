"""All that is known of one failure before any edit is tried."""

import ast
from dataclasses import dataclass, field
from functools import cached_property

from autograder.data.assignment import Assignment
from autograder.diagnosis.reading.memory import remembered
from autograder.diagnosis.reading.names import Names, Variable
from autograder.diagnosis.reading.source import Block, Function, Source, name_of, target_of
from autograder.diagnosis.reading.words import axis_of, leaning_of, topics_of, words_in
from autograder.sandbox.trace import Probed, Problem

NUMBERS = {"int", "float"}
UNFINISHED = Probed(1, 1, 0, 0, 0, 0, 0, frozenset(), [])


@dataclass(frozen=True)
class Symptom:
    """A failure as the check saw it, which was without reading the program."""

    subject: str  # the check's id and title
    words: str  # its message and hint
    problem: Problem | None = None
    warnings: tuple[Problem, ...] = ()  # the library's, from the same game
    window: tuple[float, float] = (0, 0)
    size: tuple[float, float] = (0, 0)  # of the first shape that was marked
    edited_constants: dict[str, float] = field(default_factory=dict)
    speed: float | None = None  # a wrong one that the shape was given


@dataclass(frozen=True)
class Clues:
    source: Source
    names: Names
    assignment: Assignment
    symptom: Symptom
    probed: dict[ast.AST, Probed]  # statements, comparisons and what they compare, if they ran
    handled: set[tuple[str, int]]  # the lines that made or changed a shape that was marked

    def __post_init__(self) -> None:
        """A probe hears of a statement once it has finished, so add those that were cut short."""
        if self.crashed_at and self.crashed_at not in self.probed:
            self.probed[self.crashed_at] = UNFINISHED
        waiting = [each for each in self.source.statements if each not in self.probed]
        while begun := [each for each in waiting if self._was_in_a_call(each)]:
            self.probed.update(dict.fromkeys(begun, UNFINISHED._replace(gap=99)))
            waiting = [each for each in waiting if each not in begun]

    def _was_in_a_call(self, statement: ast.stmt) -> bool:
        source = self.source
        calls = (part for part in source.own_parts(statement) if isinstance(part, ast.Call))
        if not any(map(self.has_run, filter(None, map(self.names.called_by, calls)))):
            return False
        block, heading = source.block_of(statement), source.parent[statement]
        earlier = [each for each in block[: block.index(statement)] if hasattr(each, "value")]
        is_reached = all(e in self.probed or isinstance(e.value, ast.Constant) for e in earlier)
        if isinstance(heading, (ast.If, ast.While)) and statement in heading.body:
            return is_reached and heading in self.probed and self.probed[heading].trues > 0
        return is_reached

    def has_run(self, node: ast.AST) -> bool:
        if isinstance(node, Function):
            return any(map(self.has_run, node.body))
        return self.source.statement_of(node) in self.probed

    @cached_property
    def statements(self) -> list[ast.stmt]:
        """Those that ran in the game that failed. No change to any other could alter it."""
        return [each for each in self.source.statements if each in self.probed]

    @cached_property
    def blocks(self) -> list[Block]:
        every = (b for each in self.source.statements for b in self.source.blocks_under(each))
        return [block for block in every if any(each in self.probed for each in block.body)]

    def is_one_sided(self, test: ast.AST) -> bool:
        """Whether a test always came out the same way."""
        probed = self.probed.get(test)
        return probed is not None and probed.kinds == {"bool"} and probed.trues in (0, probed.runs)

    @remembered
    def kinds_of(self, variable: Variable) -> set[str]:
        """The types that were assigned to it. Of a parameter, nothing is known."""
        statements = (self.source.parent[store] for store in self.names.stores[variable])
        kinds = {
            k for s in statements if target_of(s) and s in self.probed for k in self.probed[s].kinds
        }
        return {"float" if kind == "int" else kind for kind in kinds}

    def holds_a_shape(self, variable: Variable) -> bool:
        return any(kind[0] == "G" for kind in self.kinds_of(variable))

    def is_number(self, node: ast.expr) -> bool:
        if node in self.probed:
            return self.probed[node].kinds <= NUMBERS
        if isinstance(node, ast.Call) and axis_of(name_of(node)):
            return True
        if variable := self.names.variable(node):
            return self.kinds_of(variable) <= NUMBERS and variable.name != "self"
        if isinstance(node, ast.Constant):
            return type(node.value) in (int, float)
        return isinstance(node, (ast.BinOp, ast.Attribute, ast.UnaryOp)) or name_of(node) in (
            "abs", "min", "max", "len", "get_x", "get_y", "get_mouse_x"
        )  # fmt: skip

    def leaning_at(self, statement: ast.stmt) -> int:
        """Whether a statement's own names are mostly about across, or about down."""
        return leaning_of(map(name_of, self.source.own_parts(statement)))

    @remembered
    def topics_at(self, statement: ast.stmt) -> set[str]:
        """What a statement is about, by its own names and those of its function and class."""
        names = [name_of(part) for part in self.source.own_parts(statement)]
        # A count that starts at NTURNS is about turns, whatever it is called.
        for variable in self.names.variables_in(statement):
            values = (
                getattr(self.source.parent[s], "value", s) for s in self.names.stores[variable]
            )
            names += [name_of(value) for value in values if name_of(value) in self.names.constants]
        owners = (statement, *self.source.above(statement))
        names += [each.name for each in owners if isinstance(each, (Function, ast.ClassDef))]
        return topics_of(names)

    @cached_property
    def busiest(self) -> int:
        """The most frames in which any one line ran."""
        return max((probed.frames for probed in self.probed.values()), default=1)

    def speaks_of(self, *words: str) -> bool:
        """Whether the check's own account of the failure uses one of these words."""
        return not {*words}.isdisjoint(words_in(self.symptom.words))

    @cached_property
    def crashed_at(self) -> ast.stmt | None:
        problem = self.symptom.problem
        return self.statement_at(problem.file, problem.line) if problem else None

    def statement_at(self, file: str, line: int) -> ast.stmt | None:
        """The innermost one that covers a line."""
        for each in reversed(self.source.statements):
            if self.source.file_of[each] == file and each.lineno <= line <= (each.end_lineno or 0):
                return each
        return None
