"""Confines the process that runs a student's program. See docs/guides/isolation.md.

    guards.py        which guards this computer has, and the plan for one child
    files.py         what the child may read and write (Landlock)
    system_calls.py  what else it may ask of the kernel (seccomp)
    job_object.py    the limits that Windows offers
    inside.py        how the child applies the plan to itself
    usage.py         what the parent measures from outside: disk and threads

The parent builds the rules, so that the child need not import the bindings and starts quickly.
"""


def missing_guards() -> list[str]:
    """Say, a sentence each, what a submission could do on this computer that it should not."""
    from autograder.sandbox.isolation import guards

    return guards.missing()
