"""Cuts text into what a reader takes for single characters, and guesses how wide they are."""

from unicodedata import category, east_asian_width, name, normalize

JOINER, AS_EMOJI = "\u200d", "\ufe0f"
FLAG_LETTERS = range(0x1F1E6, 0x1F200)
SKIN_TONES = range(0x1F3FB, 0x1F400)

# Typical widths in ems, for letters that a display borrows from the computer's own fonts.
USUAL_WIDTH = 0.6
SPACING_MARK_WIDTH = 0.3
ARABIC = range(0x621, 0x6D4)
ARABIC_WIDTHS = (  # some letters, their width when joined to the next, and at the end of a word
    ("\u0622\u0623\u0625\u0627", 0.28, 0.28),  # alef
    ("\u0621\u0624\u0629\u062f\u0630\u0631\u0632\u0648\u0698", 0.48, 0.48),  # these never join on
    ("\u0626\u0628\u062a\u062b\u0644\u0646\u0649\u064a\u067e\u06cc", 0.3, 0.8),  # a single tooth
    ("\u0633\u0634\u0635\u0636\u0637\u0638", 0.85, 1.15),  # seen, sad and tah
)


def clusters_of(text: str) -> list[str]:
    """Keep each letter with its accents, and the parts of an emoji together."""
    clusters: list[str] = []
    for character in normalize("NFC", text):
        if character.isspace():
            clusters.append(" ")
        elif category(character) in ("Cc", "Cs"):
            continue
        elif clusters and _continues(clusters[-1], character):
            clusters[-1] += character
        else:
            clusters.append(character)
    return clusters


def _continues(cluster: str, character: str) -> bool:
    code = ord(character)
    if code in FLAG_LETTERS:
        return len(cluster) == 1 and ord(cluster) in FLAG_LETTERS
    if is_emoji(cluster) and (cluster[-1] == JOINER or code in SKIN_TONES or code >> 16 == 0xE):
        return True
    return category(character)[0] == "M" or character in (JOINER, "\u200c")


def is_emoji(cluster: str) -> bool:
    first = cluster[0]
    is_wide_symbol = category(first) == "So" and east_asian_width(first) == "W"
    return is_wide_symbol or "\U0001f000" <= first <= "\U0001faff" or AS_EMOJI in cluster


def guess_width(cluster: str, following: str) -> float:
    """In ems, for a cluster that our fonts lack. A display fits the text to the guess."""
    first, kind = cluster[0], category(cluster[0])
    if kind in ("Mn", "Me", "Cf"):
        return 0
    is_letter = kind[0] in "LM" or kind == "Nd" or "ARABIC" in name(first, "")
    if not is_letter or is_emoji(cluster) or east_asian_width(first) in ("W", "F"):
        return 1
    if ord(first) in ARABIC and kind != "Nd":
        widths = next((row[1:] for row in ARABIC_WIDTHS if first in row[0]), (0.52, 0.65))
        return widths[0] if ord(following[0]) in ARABIC else widths[1]
    return USUAL_WIDTH + SPACING_MARK_WIDTH * sum(category(one) == "Mc" for one in cluster)
