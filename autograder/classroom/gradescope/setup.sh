#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image. Its own Python is left alone.
set -euo pipefail
umask 022

source_folder=$(cd "$(dirname "$0")" && pwd)
[ -d "$source_folder/kit" ] || source_folder=/autograder/source
environment=$source_folder/../breakout-venv

if ! python3 -c 'import ensurepip' 2>/dev/null; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y python3-venv
fi
if ! python3 -c 'import sys; sys.exit(sys.version_info < (3, 10))'; then
    echo "The grader needs Python 3.10 or newer: choose Ubuntu 22.04 or later as the base image." >&2
    exit 1
fi

python3 -m venv "$environment"
"$environment/bin/python" -m pip install --quiet --disable-pip-version-check \
    -r "$source_folder/requirements.txt"
"$environment/bin/python" -m compileall -q "$source_folder/kit"
chmod -R a+rX "$source_folder/kit"
