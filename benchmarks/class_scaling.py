"""How `breakout grade` scales. Needs Linux or macOS, and an otherwise idle computer.

    python -m benchmarks.class_scaling cores            # one process, then two
    python -m benchmarks.class_scaling sizes            # 300 students, then 3,000
    python -m benchmarks.class_scaling sizes --quick    # the same, with two checks of the 14

The class is a Canvas download with a gradebook. Its programs are those of examples/class in turn,
each made different by a comment.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from autograder import load_assignment

SAMPLES = Path(__file__).resolve().parent.parent / "examples" / "class"
QUICK_CHECKS = {"no_crash", "bricks_layout"}
# The command itself, followed by what it used.
MEASURED = """
import resource, sys
from autograder.cli import main
status = main(sys.argv[1:])
own, others = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
megabytes = own.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
print(sum(own[:2]), sum(others[:2]), megabytes)
sys.exit(status)
"""


class Cost(NamedTuple):
    seconds: float
    parent_cpu: float
    worker_cpu: float
    parent_megabytes: float


def write_class(folder: Path, students: int, quick: bool) -> None:
    samples = sorted(SAMPLES.glob("student*"))
    rows = ["Student,ID,Breakout (1)"]
    with ZipFile(folder / "submissions.zip", "w", ZIP_DEFLATED) as archive:
        for user in range(students):
            sample = samples[user % len(samples)]
            for number, file in enumerate(sorted(sample.glob("*.py")) or [sample]):
                name = f"student{user}_{user}_{10 * user + number}_{file.name}"
                archive.writestr(name, f"{file.read_text('utf-8')}# Student {user}\n")
            rows.append(f"Student {user},{user},")
    (folder / "export.csv").write_text("\n".join(rows))
    skipped = sorted(load_assignment().points.keys() - QUICK_CHECKS) if quick else []
    (folder / "assignment.toml").write_text(f"skip = {json.dumps(skipped)}\n")


def grade(folder: Path, jobs: int) -> Cost:
    command = [sys.executable, "-c", MEASURED, "grade", "submissions.zip", "--out", "graded"]
    command += ["--gradebook", "export.csv", "--assignment", "assignment.toml", f"--jobs={jobs}"]
    start = perf_counter()
    done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, text=True, check=True)
    if "to review 0." not in done.stdout:
        sys.exit(f"Some were not graded, so the time would mislead:\n{done.stdout}")
    return Cost(perf_counter() - start, *map(float, done.stdout.split()[-3:]))


def measure(students: int, jobs: int, quick: bool) -> Cost:
    with TemporaryDirectory() as name:
        folder = Path(name)
        write_class(folder, students, quick)
        cost, again = grade(folder, jobs), grade(folder, jobs)
        size = sum(path.stat().st_size for path in (folder / "graded").rglob("*"))
    print(
        f"{students:,} students, --jobs {jobs}: {cost.seconds:.1f} s "
        f"(CPU: workers {cost.worker_cpu:.1f} s, parent {cost.parent_cpu:.1f} s), "
        f"parent's peak {cost.parent_megabytes:.0f} MB, output {size / 1e6:.0f} MB, "
        f"again with no change {again.seconds:.1f} s",
        flush=True,
    )
    return cost


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("what", choices=["cores", "sizes"])
    parser.add_argument("--students", type=int, help="120 for cores; 300, the smaller, for sizes")
    parser.add_argument("--jobs", type=int, default=2, help="how many processes (default: 2)")
    parser.add_argument("--quick", action="store_true", help="the parent's work weighs more")
    options = parser.parse_args()
    if options.what == "cores":
        students = options.students or 120
        one, more = (measure(students, jobs, options.quick) for jobs in (1, options.jobs))
        print(f"{options.jobs} processes are {one.seconds / more.seconds:.2f} times as fast as one")
    else:
        students = options.students or 300
        small, big = (measure(n, options.jobs, options.quick) for n in (students, 10 * students))
        cpu = (big.parent_cpu + big.worker_cpu) / (small.parent_cpu + small.worker_cpu)
        print(
            f"Ten times the students take {big.seconds / small.seconds:.1f} times as long, "
            f"and {cpu:.1f} times the CPU"
        )


if __name__ == "__main__":
    main()
