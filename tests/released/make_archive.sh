#!/usr/bin/env bash
# Stores what users make with a release, for the tests here to open with today's code.
#     bash tests/released/make_archive.sh CHECKOUT_OF_THE_RELEASE tests/released/0.1.tar.xz
# An archive that has been committed is never made again.
set -euo pipefail
kit=$(realpath "$1")
archive=$(realpath "$2")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export PYTHONPATH=$kit PYTHONDONTWRITEBYTECODE=1
breakout() { python -m autograder "$@"; }

cat >settings.toml <<'TOML'
format = 1
name = "Autumn term"
skip = ["win_ends_game"]
[constants]
NTURNS = 5
[points]
serve = 9.5
TOML

# A Canvas class, graded, marked and graded again.
mkdir class
cp "$kit/solution/breakout.py" class/leeann_101_9001_breakout.py
cp "$kit/examples/class/student03.py" class/núñezzoë_102_9002_breakout.py
cp "$kit/examples/class/student05.py" class/poeed_LATE_103_9003_breakout.py
echo essay >class/roebo_104_9004_essay.pdf
cat >export.csv <<'CSV'
Student,ID,SIS User ID,SIS Login ID,Section,Breakout (77)
    Points Possible,,,,,20
"Lee, Ann",101,,ann,A,
"Núñez, Zoë",102,,zoe,A,
"Poe, Ed",103,,ed,A,
"Roe, Bo",104,,bo,A,
CSV
breakout grade class --out graded --gradebook export.csv --jobs 1
cat >graded/overrides.csv <<'CSV'
student,score,comment,file,serve,notes
roebo,40,"Good essay, but no game",,,seen in person
leeann,,Lovely,,1,
102,88.5,,,,
poeed,,,,,
CSV
breakout grade class --out graded --gradebook export.csv --jobs 1

breakout init student --assignment settings.toml
breakout export nbgrader --out course
breakout export web "$kit/starter/breakout.py" --out site
rm -r site/fonts site/game.zip # for their size, as is the kit in each zip below
breakout export gradescope --out whole.zip
python - <<'PYTHON'
from pathlib import Path
from zipfile import ZipFile

from autograder.download.archive import save_zip

with ZipFile("whole.zip") as whole, ZipFile("gradescope.zip", "w") as small:
    small.comment = whole.comment
    for member in whole.infolist():
        if not member.filename.startswith("kit/"):
            small.writestr(member, whole.read(member))
save_zip(Path("students.zip"), {"breakout/breakout.py": b""})
PYTHON
rm whole.zip

mkdir -p kit/{notebooks,solution,examples/class} levels presets
cp "$kit"/notebooks/7_*.ipynb kit/notebooks
cp "$kit/solution/breakout.py" kit/solution
cp "$kit"/examples/class/student02.py kit/examples/class
cp "$kit"/solution/arcade/levels/*.toml "$kit"/solution/capstones/examples/*.toml levels
cp "$kit"/autograder/assignments/*.toml presets
python -c "
import json, acmgraphics, autograder
print(json.dumps({'acmgraphics': acmgraphics.__all__, 'autograder': autograder.__all__}))
" >names.json
for command in check doctor grade handout init play replay "export "{gradescope,nbgrader,students,web}; do
    echo "$command:" $(breakout $command --help | grep -oE '^  --[a-z-]+')
done >flags.txt
tar --owner=0 --group=0 --sort=name -cJf "$archive" -- *
