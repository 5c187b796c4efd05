// ReliefImage turns an artwork file into a figure. `Artwork.load` is the way in.
//
// Formats/ and SVG/ decode the file, through libpng, libjpeg, libwebp and librsvg, after checking the size that it
// claims. In Artwork/, a `MaskRule` decides which pixels are the silhouette. An SVG is then drawn afresh at each scale,
// and a raster is resampled by Pixels/.
