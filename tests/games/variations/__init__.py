"""Many games made from one. Each class in the modules named below is a game of its own."""

import ast
from pathlib import Path
from typing import NamedTuple

from autograder.data.submission import Submission

FOLDER = Path(__file__).parent


class Variation(NamedTuple):
    name: str
    module: str
    fails: str | None

    def submission(self):
        entry = f"from {self.module} import {self.name}\n\n{self.name}().start(400, 600)\n"
        sources = {"breakout.py": entry}
        for module in (self.module, "plain"):
            sources[f"{module}.py"] = (FOLDER / f"{module}.py").read_text(encoding="utf-8")
        return Submission("submission", "breakout.py", sources, {})


def _classes_in(*modules):
    for module in modules:
        for node in ast.parse((FOLDER / f"{module}.py").read_text(encoding="utf-8")).body:
            if isinstance(node, ast.ClassDef):
                fails = node.body[0].value.value if module == "faults" else None
                yield Variation(node.name, module, fails)


LEGAL = list(_classes_in("looks", "motion", "flow", "effects"))
FAULTY = list(_classes_in("faults"))
