"""Make acmgraphics/text/fonts/ from the Liberation 2 fonts.

    pip install fonttools
    python tools/build_fonts.py FOLDER_WITH_LIBERATION_TTF_FILES

The fonts are cut down to keep the install small. Their licence reserves the name Liberation
for unchanged fonts, so ours are renamed.
"""

import json
import sys
import unicodedata
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

OUT = Path(__file__).resolve().parent.parent / "acmgraphics" / "text" / "fonts"
FAMILIES = {"Serif": "Serif", "SansSerif": "Sans", "Monospaced": "Mono"}
STYLES = {"plain": "Regular", "bold": "Bold", "italic": "Italic", "bolditalic": "BoldItalic"}
# Latin (with Romanian and Vietnamese), Greek, Cyrillic, Hebrew, accents, punctuation and symbols.
CHARACTERS = (
    "20-7E,A0-17F,1A0-1A1,1AF-1B0,218-21B,384-3CE,400-45F,490-491,1EA0-1EF9,2010-2027,2030-203A,"
    "20AC,2122,2190-2195,2202-2265,2580-2593,25A0-25CF,263A-266B,300-328,5B0-5F4"
)
COPYRIGHT_AND_LICENCE = [0, 13, 14]  # numbers of records in a font's table of names


def cut_down(source: Path, family: str, style: str) -> TTFont:
    options = subset.Options(
        hinting=False,
        layout_features=[],
        notdef_outline=True,
        name_IDs=COPYRIGHT_AND_LICENCE,
    )
    # Without kerning, a text is as wide as the sum of its characters in every renderer.
    # With no table for accents, HarfBuzz centres each one on its letter.
    options.drop_tables += ["kern", "GPOS", "GSUB", "GDEF", "FFTM"]
    font = TTFont(source, recalcTimestamp=False)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(CHARACTERS))
    subsetter.subset(font)
    name, postscript = f"Classroom {family}", f"Classroom{family}-{style}"
    for number, text in {1: name, 2: style, 3: postscript, 4: postscript, 6: postscript}.items():
        font["name"].setName(text, number, 3, 1, 0x409)
    return font


def measure(font: TTFont) -> dict[str, object]:
    by_width: dict[int, str] = {}
    for code, glyph in sorted(font.getBestCmap().items()):
        if not unicodedata.combining(chr(code)):  # an accent takes no room
            width = font["hmtx"][glyph][0]
            by_width[width] = by_width.get(width, "") + chr(code)
    return {
        "em": font["head"].unitsPerEm,
        "ascent": font["hhea"].ascent,
        "descent": -font["hhea"].descent,
        "line_gap": font["hhea"].lineGap,
        "characters_by_width": by_width,
    }


def main(folder: Path) -> None:
    for family, their_family in FAMILIES.items():
        for style, their_style in STYLES.items():
            source = folder / f"Liberation{their_family}-{their_style}.ttf"
            font = cut_down(source, their_family, their_style)
            font.save(OUT / f"{family}-{style}.ttf")
            metrics = json.dumps(measure(font), ensure_ascii=False)
            (OUT / f"{family}-{style}.json").write_text(metrics + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
