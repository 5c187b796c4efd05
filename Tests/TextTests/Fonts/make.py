#!/usr/bin/env python3
"""Makes the two fonts beside it. It needs fontTools and brotli, which the tests themselves do not."""

from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

HERE = Path(__file__).resolve().parent
SQUARE = [(0, 0), (0, 800), (800, 800), (800, 0)]
RED, BLUE, YELLOW = 0, 1, 2


def font(name, outlines, characters):
    builder = FontBuilder(1000, isTTF=True)
    outlines = {".notdef": SQUARE, **outlines}
    glyphs = {}
    for glyph, points in outlines.items():
        pen = TTGlyphPen(None)
        if points:
            pen.moveTo(points[0])
            for point in points[1:]:
                pen.lineTo(point)
            pen.closePath()
        glyphs[glyph] = pen.glyph()
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({ord(character): glyph for character, glyph in characters.items()})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(outlines, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": name, "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    return builder


def solid(color, alpha=1):
    return {"Format": 2, "PaletteIndex": color, "Alpha": alpha}


def inside(glyph, paint):
    return {"Format": 10, "Glyph": glyph, "Paint": paint}


def painted():
    """Each emoji fills the square from (0, 0) to (800, 800), and has no outline of its own."""
    line = {"ColorStop": [(0, RED), (1, BLUE)]}
    linear = {"Format": 4, "ColorLine": line, "x0": 0, "y0": 0, "x1": 800, "y1": 0, "x2": 0, "y2": 800}
    radial = {"Format": 6, "ColorLine": line, "x0": 400, "y0": 400, "r0": 0, "x1": 400, "y1": 400, "r1": 400}
    sweep = {"Format": 8, "ColorLine": line, "centerX": 400, "centerY": 400, "startAngle": 0, "endAngle": 360}
    quarter = {"Format": 20, "scale": 0.5, "Paint": inside("square", solid(BLUE))}
    turned = {"Format": 26, "angle": 90, "centerX": 400, "centerY": 400, "Paint": quarter}
    moved = {"Format": 12, "Transform": (1, 0, 0, 1, 0, 400), "Paint": quarter}
    yellow = inside("square", solid(YELLOW))
    paints = {
        "😀": {"Format": 1, "Layers": [yellow, turned, moved]},
        "😁": inside("square", linear),
        "😂": inside("square", radial),
        "😃": inside("square", sweep),
        "😄": {"Format": 32, "SourcePaint": quarter, "CompositeMode": "multiply", "BackdropPaint": yellow},
    }
    names = {character: f"u{ord(character):X}" for character in paints}
    builder = font("Painted", {"square": SQUARE, **dict.fromkeys(names.values())}, names)
    builder.setupCOLR({names[character]: paint for character, paint in paints.items()}, version=1)
    builder.setupCPAL([[(1, 0, 0, 1), (0, 0, 1, 1), (1, 1, 0, 1)]])
    builder.save(HERE / "painted.ttf")


def ramps():
    """A web font in which A rises to the right, and B to the left."""
    outlines = {"A": [(0, 0), (800, 800), (800, 0)], "B": [(0, 0), (0, 800), (800, 0)]}
    builder = font("Ramps", outlines, {"A": "A", "B": "B"})
    builder.font.flavor = "woff2"
    builder.save(HERE / "ramps.woff2")


if __name__ == "__main__":
    painted()
    ramps()
