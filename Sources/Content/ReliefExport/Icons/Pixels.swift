import ReliefGraphics

/// A picture whose pixels stay square when it is enlarged. It can be shown at down to half its size.
final class Pixels: Figure {
  private let picture: Picture

  init(_ picture: Picture) { self.picture = picture }

  var size: Size { Size(picture.size.diagonal) }
  var bounds: Rect { picture.size.rect }

  func stencil(scale: Point, region: PixelRect, keepingColors: Bool) -> Stencil {
    var fine = Picture(size: PixelSize(width: 2 * region.width, height: 2 * region.height), filledWith: 0)
    for index in fine.pixels.indices {
      let step = Point(Double(index % fine.width), Double(index / fine.width)) + 0.5
      let place = (region.origin + step / 2) / scale
      if bounds.contains(place) { fine.pixels[index] = picture[Int(place.x), Int(place.y)] }
    }
    let ink = fine.halved.map(\.premultiplied)
    return Stencil(coverage: ink.map(\.alpha), ink: ink)
  }
}
