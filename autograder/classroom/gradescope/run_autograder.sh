#!/usr/bin/env bash
# Gradescope copies this to /autograder and runs it for each submission.
set -euo pipefail

root=$(cd "$(dirname "$0")" && pwd)
if [ -d "$root/kit" ]; then root=$(dirname "$root"); fi
[ -d "$root/source/kit" ] || root=/autograder

cd "$root/source/kit"
PYTHONPATH=$PWD exec "$root/breakout-venv/bin/python" -m autograder.classroom.gradescope "$root"
