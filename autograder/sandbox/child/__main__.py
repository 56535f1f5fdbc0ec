"""Starts each game in a fresh copy of this process, so that Python itself starts only once."""

import gc
import os
import signal
import sys

from autograder.sandbox.adapters.hosting import host_for
from autograder.sandbox.child.channel import Channel
from autograder.sandbox.child.launch import play, prepare
from autograder.sandbox.isolation.inside import confine, confine_game


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # from outside, so no error of the program's
    channel = Channel()
    plan, first_job = channel.receive()
    host_for(first_job["library"], first_job["folder"])  # while Python can still cache its code
    channel.send(confine(plan))
    starter = os.getpid()
    while job := channel.receive():
        prepare(job)
        if sys.platform == "win32" or not job["fork"]:
            confine_game(plan, plan["parent"])
            play(channel, job)  # never returns: the parent starts a new process for each game
        else:
            gc.freeze()
            game = os.fork()
            if game == 0:
                confine_game(plan, starter)
                play(channel, job)
            channel.send({"exit": os.waitstatus_to_exitcode(os.waitpid(game, 0)[1])})
