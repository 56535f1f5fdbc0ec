"""Puts text that has Hebrew or Arabic in it into the order in which it is seen.

This is Unicode's bidirectional algorithm for one line, without its explicit embeddings and its
rule for pairs of brackets. Each cluster's class is one letter, so each rule is a substitution.
"""

import re
from itertools import groupby
from unicodedata import bidirectional

# Left to right, right to left, Arabic letter, digit, Arabic digit, + or -, separator, unit.
CLASSES = {"L": "L", "R": "R", "AL": "A", "EN": "1", "AN": "2", "ES": "+", "CS": ",", "ET": "%"}
MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")


def in_visual_order(clusters: list[str]) -> list[str]:
    """Return the clusters from left to right. The first letter says which way the line runs."""
    kinds = "".join(CLASSES.get(bidirectional(cluster[0]), " ") for cluster in clusters)
    if not re.search("[RA2]", kinds):
        return clusters
    levels = _levels(kinds, "R" if re.match("[^L]*?[RA]", kinds) else "L")
    placed = [
        (level, cluster.translate(MIRRORED) if level == 1 else cluster)
        for level, cluster in zip(levels, clusters, strict=True)
    ]
    for lowest in (2, 1):
        runs = groupby(placed, key=lambda one: one[0] >= lowest)
        placed = [one for is_turned, run in runs for one in list(run)[:: -1 if is_turned else 1]]
    return [cluster for _, cluster in placed]


def _levels(kinds: str, base: str) -> list[int]:
    """Even levels run left to right. A number inside Hebrew is at level 2."""
    kinds = re.sub("A[^LRA]*", lambda m: m[0].replace("1", "2"), kinds).replace("A", "R")
    kinds = re.sub("(?<=1)[+,](?=1)", "1", kinds)  # 1,000
    kinds = re.sub("(?<=2),(?=2)", "2", kinds)
    kinds = re.sub("[%1]+", lambda m: "1" * len(m[0]) if "1" in m[0] else m[0], kinds)  # 50%
    kinds = re.sub("L[^LR]*", lambda m: m[0].replace("1", "L"), base + kinds + base)

    def settle(neutrals: re.Match[str]) -> str:
        """Spaces and punctuation go the way of their neighbours, if those agree."""
        is_left = {kinds[neutrals.start() - 1] == "L", kinds[neutrals.end()] == "L"}
        return (base if len(is_left) == 2 else "L" if True in is_left else "R") * len(neutrals[0])

    level_of = {"L": 0 if base == "L" else 2, "R": 1}
    return [level_of.get(kind, 2) for kind in re.sub("[ +,%]+", settle, kinds)[1:-1]]
