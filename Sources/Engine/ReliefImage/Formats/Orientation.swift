import ReliefGraphics
import ReliefSystem

/// How a camera stored a picture, by EXIF's numbers from 1 to 8.
struct Orientation {
  private let number: Int

  /// Reads the first directory of an EXIF block. Anything amiss counts as upright.
  init(exif block: [UInt8]) {
    let value =
      TIFFDirectory(bytes: block.has("Exif\0\0", at: 0) ? Array(block.dropFirst(6)) : block)[.orientation] ?? 1
    number = (1...8).contains(value) ? value : 1
  }

  var isUpright: Bool { number == 1 }

  /// The picture as it is meant to be seen.
  func righted(_ raster: Raster) -> Raster {
    guard !isUpright else { return raster }
    let width = raster.picture.width
    let height = raster.picture.height
    let mirrorsX = [2, 3, 7, 8].contains(number)
    let mirrorsY = [3, 4, 6, 7].contains(number)
    let first = (mirrorsX ? width - 1 : 0) + (mirrorsY ? (height - 1) * width : 0)
    var result = raster
    var size = raster.picture.size
    var across = mirrorsX ? -1 : 1
    var down = mirrorsY ? -width : width
    if number >= 5 {
      swap(&across, &down)
      size = PixelSize(width: height, height: width)
      result.size = Size(width: raster.size.height, height: raster.size.width)
    }
    result.picture = Picture(width: size.width, height: size.height) { output in
      raster.picture.reading { input in
        for y in 0..<size.height {
          for x in 0..<size.width { output[y * size.width + x] = input[first + y * down + x * across] }
        }
      }
    }
    return result
  }
}
