// ReliefImage turns an artwork file into a figure. `Artwork.load` is the way in.
//
// - Formats: what a file is, and its pixels through libpng, libjpeg, libwebp or gdk-pixbuf, once the size that it
//   claims has been checked.
// - SVG: `SVGReader` makes one tree of a file and all that it links to. `SVGSource` rewrites that as the plain shapes
//   that librsvg draws rightly, and refuses the file for any `Undrawable` that shows.
// - Vector: librsvg draws that text and poppler a PDF, afresh at each scale.
// - Artwork: a `MaskRule` decides which pixels are the silhouette, and a `Palette` what fill and page suit them.
// - Pixels: resampling, and the sums over neighbours that the rest use.
