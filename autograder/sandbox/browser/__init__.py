"""The Runner of a browser, which has workers in place of processes.

runner.py  <-- worker.js <--> the page <--> worker.js -->  player.py
(the grader's worker)                               (the program's worker)

worker.js   makes a worker behave as a process that forks for each call
page.py     a call's line to the page
ticks.py    notices an endless loop, without a thread
"""
