"""What each assignment brings to the grader: its checks, and its robot."""

from dataclasses import replace

from autograder.breakout.checks import CHECKS
from autograder.breakout.extensions import EXTENSIONS
from autograder.breakout.scenarios.hosting import new_robot
from autograder.checking.check import Check
from autograder.checking.playtest import RobotMaker
from autograder.data.assignment import Assignment
from autograder.grading.own_checks import own_checks
from autograder.warmups import WARM_UPS


def checks_of(assignment: Assignment) -> list[Check]:
    """Those that it scores, by stage. Within a stage, the instructor's own come last."""
    chosen = [EXTENSIONS[name] for name in assignment.extensions]
    judges = {name: judge for extension in chosen for name, judge in extension.relaxes.items()}
    usual = WARM_UPS[assignment.warm_up] if assignment.warm_up else CHECKS
    checks = [replace(base, judge=judges.get(base.id, base.judge)) for base in usual]
    checks += [extension.check for extension in chosen]
    checks += instructors_checks(assignment)
    return sorted((c for c in checks if c.id in assignment.points), key=lambda each: each.stage)


def instructors_checks(assignment: Assignment) -> list[Check]:
    """There are none if the assignment's file was merely found."""
    content = assignment.files.get(assignment.checks)
    checks = () if content is None else own_checks(assignment.checks, content)
    return [each for each in checks if each.id in assignment.points]


def robot_of(assignment: Assignment) -> RobotMaker | None:
    return None if assignment.warm_up else new_robot
