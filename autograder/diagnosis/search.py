"""Looks for the one small edit that cures a failure, the likeliest first."""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from autograder.checking.check import Check
from autograder.checking.playtest import Playtest
from autograder.checking.verdict import Verdict
from autograder.data.submission import Submission, parse
from autograder.diagnosis.clues import Clues
from autograder.diagnosis.edits import edits_for
from autograder.diagnosis.edits.edit import ODD, PLAIN, Edit
from autograder.diagnosis.meter import GRADE, Crashed, Spent, Unpromising
from autograder.diagnosis.reading.source import Source
from autograder.diagnosis.suspicion import suspicion_of
from autograder.diagnosis.trials import Trials, are_alike
from autograder.sandbox.trace import Problem

BUDGET = 5 * GRADE  # of a whole diagnosis, after which no further trial is begun
WARNED = 10  # how much likelier an edit is on a line that the library has warned of
WEARING = 0.93  # each edit that fails on a line makes the next there less likely
WORTH = 0.25  # the least score for which a search goes on, for each grade's work that it has cost
HOPE = 5  # so much less will do where later checks pass, since this one has been attempted
EVERYDAY = 0.25  # a lighter edit than this is believed only if it cures every failure
# Found by reading, these are faults whether or not mending them is enough to pass a check.
NEVER_MEANT = {
    "changed_constant", "comparison_as_statement", "defined_twice", "exact_test", "lost_self",
    "missing_return", "misspelt_name", "not_called", "number_for_constant",
}  # fmt: skip


class Cure(NamedTuple):
    edit: Edit
    cured: frozenset[str]  # the ids of the checks whose failures it explains
    is_whole: bool = False  # the edited program passes every check

    @property
    def reach(self) -> tuple[bool, int]:
        return self.is_whole, len(self.cured)


def ranked(clues: Clues) -> list[tuple[float, Edit]]:
    source, suspicion = clues.source, suspicion_of(clues)
    warned = {(each.file, each.line) for each in clues.symptom.warnings}
    scored = []
    for edit in edits_for(clues):
        score = edit.weight * suspicion[edit.beside or source.statement_of(edit.at)]
        if edit.weight >= PLAIN:
            score = max(score, edit.weight / 10)  # such a line is worth a trial wherever it is
        is_warned = (source.file_of[edit.at], edit.at.lineno) in warned
        scored.append((score * (WARNED if is_warned else 1), edit))
    return sorted(_attempts_first(source, scored), key=lambda pair: -pair[0])


def _attempts_first(
    source: Source, scored: list[tuple[float, Edit]]
) -> Iterator[tuple[float, Edit]]:
    """Where a statement seems to be missing, a line that looks wrong may be the try at it."""
    absent: dict[ast.AST, float] = defaultdict(float)  # the best such guess, by its block's heading
    for score, edit in scored:
        if edit.cause == "missing_statement" and edit.beside:
            heading = source.parent[edit.beside]
            absent[heading] = max(score, absent[heading])
    for score, edit in scored:
        if edit.weight > ODD and edit.cause != "missing_statement":
            around = source.parent[source.statement_of(edit.at)], edit.beside
            score = max(score, *(1.01 * absent[each] for each in around if each))
        yield score, edit


class Search:
    def __init__(
        self, trials: Trials, clues: Clues, check: Check, verdicts: Mapping[str, Verdict]
    ) -> None:
        self._trials, self.clues, self._check, self._verdicts = trials, clues, check, verdicts
        self._failure = verdicts[check.id]
        self._queue = [(-score, n, edit, False) for n, (score, edit) in enumerate(ranked(clues))]
        heapify(self._queue)
        self._untried = self._candidates()
        self._floor = 0.0  # no edit with a lower score is tried
        self._work = 0.0
        later = [
            each.id for each in trials.checks if each.stage >= check.stage and not each.is_afterword
        ]
        is_attempted = any(verdicts[name].status == "pass" for name in later)
        self._worth = WORTH / HOPE if is_attempted or self._failure.problem else WORTH
        self.best: Cure | None = None

    def go_on(self, allowance: float, floor: float = 0) -> None:
        """Try edits until one cures every failure, or this search has done so much work in all."""
        meter, self._floor = self._trials.meter, max(floor, self._floor)
        while self._work < allowance and meter.work < BUDGET:
            if self.best and self.best.is_whole:
                return
            if (candidate := next(self._untried, None)) is None:
                return
            score, number, edit, program, is_second_try = candidate
            meter.stops_if_repeating = None if is_second_try else self._failure.moment
            began = meter.work
            try:
                cure = self._try(edit, program)
            except Unpromising as postponed:
                heappush(self._queue, (-score * postponed.hope, number, edit, True))
                cure = None
            except Spent:
                cure = None
            finally:
                meter.stops_if_repeating, meter.stops_at_crash = None, False
            self._work += meter.work - began
            if cure and (not self.best or cure.reach > self.best.reach):
                # Other faults may be left, or this may only hide one sign of the real slip.
                self.best, self._floor = cure, max(self._floor, score / 2)

    def _candidates(self) -> Iterator[tuple[float, int, Edit, Submission, bool]]:
        source = self.clues.source
        tried = {_fingerprint(source.submission, file) for file in source.trees} | {None}
        failures: Counter[ast.stmt] = Counter()
        worn: Counter[int] = Counter()  # how many of its line's failures each has been docked for
        while self._queue:
            minus_score, number, edit, is_second_try = heappop(self._queue)
            statement = source.statement_of(edit.at)
            if due := failures[statement] - worn[number]:
                worn[number] += due
                heappush(self._queue, (minus_score * WEARING**due, number, edit, is_second_try))
                continue
            if -minus_score < max(self._floor, self._worth * self._work / GRADE):
                return
            program = source.edited(edit.changes)
            fingerprint = _fingerprint(program, edit.changes[0].file)
            if is_second_try or fingerprint not in tried:
                tried.add(fingerprint)
                failures[statement] += 1
                yield -minus_score, number, edit, program, is_second_try

    def _try(self, edit: Edit, program: Submission) -> Cure | None:
        trials, check, before = self._trials, self._check, self._verdicts
        is_crash = self._failure.problem is not None and check.is_afterword
        # Where the program has another crash, that says nothing against the edit.
        trials.meter.stops_at_crash = is_crash or not any(v.problem for v in before.values())
        try:
            copy, verdict = trials.screen(program, check)
            trials.meter.stops_if_repeating = None
            if verdict:
                is_further = not are_alike(verdict, self._failure)
                return self._as_one_of_several(edit, copy) if is_further else None
            after = trials.confirm(copy, check)
        except Crashed as crash:
            return Cure(edit, frozenset()) if self._gets_past(edit, crash.problem) else None
        if after is None:
            return None
        is_whole = all(verdict.status == "pass" for verdict in after.values())
        if not is_whole and edit.weight < (ODD if is_crash else EVERYDAY):
            return None
        failed = [name for name in before if before[name].status == "fail"]
        return Cure(edit, frozenset(n for n in failed if after[n].status == "pass"), is_whole)

    def _as_one_of_several(self, edit: Edit, copy: Playtest) -> Cure | None:
        """A check with two slips to find goes on to fail in another way."""
        after = self._trials.confirm(copy, None) if edit.weight > ODD else None
        if after is None:
            return None
        is_sure = edit.weight >= PLAIN and edit.cause in NEVER_MEANT
        unblocks = any(
            verdict.status == "blocked" and after[name].status == "pass"
            for name, verdict in self._verdicts.items()
        )
        return Cure(edit, frozenset()) if is_sure or unblocks else None

    def _gets_past(self, edit: Edit, new: Problem) -> bool:
        """Whether a plain mend of one crash has only let the program go on to the next."""
        old, source = self._failure.problem, self.clues.source
        if old is None or new.kind != "error" or new.message == old.message or edit.weight < PLAIN:
            return False
        is_aimed = self.clues.crashed_at in (edit.beside, source.statement_of(edit.at))
        return is_aimed and new.line not in (old.line, old.line + 1, edit.at.lineno)


def _fingerprint(program: Submission, file: str) -> str | None:
    """The same for two edits that come to the same thing. None if Python cannot read it."""
    tree = parse(program.sources[file])
    return file + ast.dump(tree) if tree else None
