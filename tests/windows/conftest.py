import sys

# Elsewhere, `bash .ci/windows` runs these under Wine.
collect_ignore_glob = [] if sys.platform == "win32" else ["test_*.py"]
