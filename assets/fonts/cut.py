"""Cut the embedded fonts down to the characters that Last Move needs.

usage: cut.py FOLDER

FOLDER holds NotoSansSC_400Regular.ttf, NotoSansSC_700Bold.ttf, NotoSansMath_400Regular.ttf and
NotoSansMono_400Regular.ttf, from the npm packages @expo-google-fonts/noto-sans-{sc,math,mono}.
Needs fonttools.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont


def spans(*bounds: tuple[int, int]) -> set[int]:
    return {code for first, last in bounds for code in range(first, last + 1)}


def gb2312() -> set[int]:
    """Both levels: the first alone lacks 弈 and 斐."""
    pairs = (bytes([high, low]) for high in range(0xA1, 0xF8) for low in range(0xA1, 0xFF))
    texts = (pair.decode("gb2312", errors="ignore") for pair in pairs)
    return {ord(text) for text in texts if len(text) == 1}


def narrow_punctuation(font: TTFont) -> None:
    """Quotes and the ellipsis are a full em wide by default, which leaves holes in English."""
    table = font["GSUB"].table
    features = [record.Feature for record in table.FeatureList.FeatureRecord if record.FeatureTag == "pwid"]
    lookups = {index for feature in features for index in feature.LookupListIndex}
    parts = [getattr(part, "ExtSubTable", part) for index in lookups for part in table.LookupList.Lookup[index].SubTable]
    narrow = {wide: glyph for part in parts for wide, glyph in part.mapping.items()}
    for characters in font["cmap"].tables:
        for code in set(map(ord, "“”‘’…")) & characters.cmap.keys():
            characters.cmap[code] = narrow.get(characters.cmap[code], characters.cmap[code])


def enlarge_star(font: TTFont) -> None:
    """As an operator the asterisk is nearly a dot, but here it is a value and stands among digits."""
    name = font.getBestCmap().get(ord("∗"))
    if name:
        glyph = font["glyf"][name]
        glyph.coordinates.translate((-(glyph.xMin + glyph.xMax) / 2, -(glyph.yMin + glyph.yMax) / 2))
        glyph.coordinates.scale((540 / (glyph.xMax - glyph.xMin),) * 2)
        glyph.coordinates.translate((310, 340))
        glyph.coordinates.toInt()
        glyph.recalcBounds(font["glyf"])
        font["hmtx"][name] = (620, glyph.xMin)


def cut(source: Path, name: str, codes: set[int]) -> None:
    options = subset.Options(layout_features=["kern"], hinting=False, name_IDs=["*"], notdef_outline=True)
    font = subset.load_font(str(source), options)
    narrow_punctuation(font)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=codes)
    cutter.subset(font)
    enlarge_star(font)
    # With the same vertical metrics, the fonts share a baseline when one stands in for another.
    font["hhea"].ascent, font["hhea"].descent, font["hhea"].lineGap = 1100, -340, 0
    font["OS/2"].sTypoAscender, font["OS/2"].sTypoDescender, font["OS/2"].sTypoLineGap = 1100, -340, 0
    subset.save_font(font, str(Path(__file__).with_name(name)), options)


def main() -> None:
    folder = Path(sys.argv[1])
    latin = spans((0x20, 0x17F), (0x2010, 0x203A))
    # These come from the mathematical font, since the Chinese one draws them a full em wide.
    symbols = spans((0x391, 0x3D6), (0x2190, 0x22FF), (0x2308, 0x230B)) | {0xB1, 0xD7, 0xF7}
    prose = (latin | gb2312() | spans((0x3000, 0x303F), (0xFF01, 0xFF5E), (0x25A0, 0x25CF), (0x2713, 0x2713))) - symbols
    cut(folder / "NotoSansSC_400Regular.ttf", "NotoSansSC-Regular.ttf", prose)
    cut(folder / "NotoSansSC_700Bold.ttf", "NotoSansSC-Bold.ttf", prose)
    cut(folder / "NotoSansMath_400Regular.ttf", "NotoSansMath-Regular.ttf", symbols | spans((0x25A0, 0x25FF)))
    cut(folder / "NotoSansMono_400Regular.ttf", "NotoSansMono-Regular.ttf", latin | {0xFFFD})


if __name__ == "__main__":
    main()
