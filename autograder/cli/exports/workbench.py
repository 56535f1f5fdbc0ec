"""Make a web site on which students write, play and check the assignment.

The site is a folder of plain files that any https host can serve. It holds no solution.
"""

import argparse
from pathlib import Path

from autograder.cli.commands._options import add_assignment_options
from autograder.cli.exports.students import CAPSTONE_ORDERS, among
from autograder.cli.exports.web import say, serve
from autograder.data.errors import UsageError
from autograder.grading.assignments import load_assignment


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where to write")
    add_assignment_options(parser)
    parser.add_argument(
        "--pyodide",
        type=Path,
        metavar="DIR",
        help="put this copy of Pyodide (the npm package) in the site, with CodeMirror's packages "
        "if they are beside it, in place of using a CDN",
    )
    parser.add_argument("--serve", action="store_true", help="then preview it on this computer")


def run(options: argparse.Namespace) -> int:
    from autograder.publish.download.secrecy import refuse_finished_starters
    from autograder.publish.website.folder import write_site
    from autograder.publish.workbench import contents, packages

    out = options.out.expanduser()
    assignment = load_assignment(options.assignment or "classic", extensions=options.extensions)
    if capstones := among(assignment.extensions, CAPSTONE_ORDERS):
        raise UsageError(
            f"For {capstones}, students build on the arcade game, which needs the desktop. "
            "Hand that out with: breakout export students --with arcade"
        )
    refuse_finished_starters()
    found = packages.from_folder(options.pyodide) if options.pyodide else packages.from_cdn()
    files = contents.site_files(assignment, found)
    write_site(out, files, prune=contents.FOLDERS)

    say(f"Wrote the workbench to {out} ({sum(map(len, files.values())) / 1e6:.1f} MB).")
    if found.editor == packages.from_cdn().editor:
        what = "CodeMirror" if options.pyodide else "Pyodide and CodeMirror"
        say(f"Browsers will fetch {what} from a CDN. For a site that needs none, run:\n")
        say(f"  npm install {packages.npm_arguments()}\n")
        say("and export again with --pyodide node_modules/pyodide")
    if options.serve:
        serve(out, "Try")
    else:
        say("To try it, add --serve. For the class, upload the folder to any https host.")
    return 0
