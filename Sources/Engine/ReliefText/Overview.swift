// ReliefText turns strings and symbols into figures.
//
// - Fonts: fontconfig finds faces and their fallbacks. HarfBuzz shapes words, and gives their metrics and outlines.
// - Layout: ICU says where lines may break and which way they run. Text is measured once, unhinted and in whole
//   layout units, so breaking lines is only adding up, and a layout holds at any scale.
// - Drawing: SDL2_ttf draws plain words at reading sizes, and colour glyphs but for those of COLRv1, which cairo
//   draws. Other words are filled from outlines.
//
// `Typesetter` is the way in for a block of text, and `Lettering` for the text of an SVG file.
