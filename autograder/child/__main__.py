"""Starts each game in a fresh copy of this process, so that Python itself starts only once."""

import gc
import os
import sys

from autograder.child.channel import Channel
from autograder.child.launch import play, prepare


def main() -> None:
    channel = Channel()
    while job := channel.receive():
        prepare(job)
        if sys.platform == "win32" or not job["fork"]:
            play(channel, job)  # never returns: the parent starts a new process for each game
        else:
            gc.freeze()
            game = os.fork()
            if game == 0:
                play(channel, job)
            channel.send({"exit": os.waitstatus_to_exitcode(os.waitpid(game, 0)[1])})


if __name__ == "__main__":
    main()
