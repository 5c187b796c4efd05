// ReliefImage turns an artwork file into a figure. `Artwork.load` is the way in.
//
// Formats/ and SVG/ decode the file, through libpng, libjpeg, libwebp and librsvg, after checking the size that it
// claims. SVG/ also rewrites the CSS and filters that browsers draw and librsvg does not. In Artwork/, a `MaskRule`
// decides which pixels are the silhouette, and a `Palette` says what fill and page suit its colours. An SVG is then
// drawn afresh at each scale, and a raster is resampled by Pixels/.
