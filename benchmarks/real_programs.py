"""Compares the grader's verdicts with labels on programs that are kept outside this project.

    python benchmarks/real_programs.py LABELS.json [ID ...] [--seed N]

The file maps each id to {"path": the program, "labels": {check: {"verdict", "why"}}}. A path may
be relative to the file. Only "pass" and "fail" labels count; `review` and `blocked` disagree.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from autograder.data.submission import load_submission
from autograder.grading.grader import choose_assignment, grade


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").split("\n")[0])
    parser.add_argument("labels", type=Path)
    parser.add_argument("ids", nargs="*", help="only these programs")
    parser.add_argument("--seed", type=int, default=0, help="the grader's seed")
    options = parser.parse_args()
    programs = json.loads(options.labels.read_text(encoding="utf-8"))
    counts: Counter[tuple[str, str]] = Counter()
    for name in options.ids or programs:
        submission = load_submission(options.labels.parent / programs[name]["path"])
        result = grade(submission, choose_assignment(submission, None), seed=options.seed)
        for check, label in programs[name]["labels"].items():
            verdict, graded = label["verdict"], result[check]
            if verdict not in ("pass", "fail"):
                continue
            counts[verdict, graded.status] += 1
            if graded.status != verdict:
                print(f"{name} {check}\n  label {verdict}: {label.get('why', '')}")
                print(f"  graded {graded.status}: {graded.message}", flush=True)

    total, agreed = counts.total(), counts["pass", "pass"] + counts["fail", "fail"]
    passes = sum(count for (verdict, _), count in counts.items() if verdict == "pass")
    print(f"\nAgreement: {agreed} of {total} ({agreed / max(total, 1):.1%})")
    failed = counts["pass", "fail"]
    print(f"Passes graded fail: {failed} of {passes} ({failed / max(passes, 1):.1%})")
    for (verdict, status), count in sorted(counts.items()):
        print(f"  labelled {verdict}, graded {status}: {count}")


if __name__ == "__main__":
    main()
