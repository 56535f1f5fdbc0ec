"""The process in which a student's program runs. It reports what is drawn and judges nothing.

Parent and child take turns, one line of JSON each:

    parent: [plan, first job]                   confine yourself: see `autograder.sandbox.isolation`
    child:  [[guard, reason], ...]              the guards that the kernel refused
    parent: {"folder", "entry", "seed", ...}    start a game
    child:  {"frames", "waiting", "ending"}     what happened, up to the first pause
    parent: [inputs, ticks, until_change, hush] deliver these, then let so many pauses pass;
                                                send nothing that was made at the `hush` origins
    child:  {"frames", "waiting", "ending"}     ... and so on
    parent: null                                stop this game
    child:  {"exit": status}                    the game's process has gone

A frame is [count, milliseconds, moves, changes, notes]: see `autograder.sandbox.trace.Frame`.
"""
