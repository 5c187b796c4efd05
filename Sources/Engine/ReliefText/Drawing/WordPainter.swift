import ReliefGraphics
import ReliefSystem

/// Draws words into a region.
struct WordPainter {
  /// The pixels in an em at which SDL2_ttf draws plain words. It is quicker than filling outlines, as it keeps glyphs.
  private static let readingSizes: Range<Double> = 4..<64

  private let region: PixelRect
  private let em: Point
  private var coverage: Mask
  private var emoji: [(picture: Emoji, origin: Point)] = []

  /// - Parameter em: In pixels.
  init(region: PixelRect, em: Point) {
    self.region = region
    self.em = em
    coverage = Mask(size: region.size, filledWith: 0)
  }

  /// False if the text is too small to leave a mark, or its size makes no sense.
  var canPaint: Bool { all(em .>= 0.25) && all(em .< 1e12) }

  /// - Parameter origin: The left end of the word's baseline, in the figure's pixels.
  mutating func paint(_ word: Word, at origin: Point, library: FontLibrary) {
    let origin = origin - region.origin
    if word.style.face.isColored {
      if let picture = library.emoji(for: word) { emoji.append((picture, origin)) }
    } else if Self.readingSizes ~= em.x && Self.readingSizes ~= em.y && library.metrics(of: word).isPlain {
      // SDL2_ttf puts each glyph on a whole pixel, which spaces text unevenly. So it draws several times too wide.
      let samples = em.x < 16 ? 8 : 4
      let stretch = Point(Double(samples), 1)
      let start = SIMD2<Int>(origin * stretch + 0.5, rounding: .down)
      library.draw(word, em: em * stretch) { coverage.add($0, at: start, samples: samples) }
    } else {
      fill(library.outline(of: word).polygons(scale: em / Double(Word.unitsPerEm), offset: origin))
    }
  }

  private mutating func fill(_ polygons: [[Point]]) {
    let area = PixelRect(covering: Rect(around: polygons.flatMap { $0 }).intersection(region.size.rect))
    guard !area.isEmpty else { return }
    coverage.add(Mask(filling: polygons.map { $0.map { $0 - area.origin } }, size: area.size), within: area)
  }

  func stencil(keepingColors: Bool) -> Stencil {
    guard !emoji.isEmpty else { return Stencil(coverage: coverage) }

    var coverage = coverage
    let letters: UInt32 = keepingColors ? 0x0100_0000 : 0x0101_0101
    var ink = coverage.map { UInt32($0) * letters }
    for (picture, origin) in emoji {
      picture.paint(on: &ink, coverage: &coverage, at: origin, size: em, keepingColors: keepingColors)
    }
    return Stencil(coverage: coverage, ink: ink)
  }
}

extension Mask {
  fileprivate mutating func add(_ other: Mask, within area: PixelRect) {
    let width = width
    pixels.withUnsafeMutableBufferPointer { pixels in
      other.reading { levels in
        for y in 0..<area.height {
          let source = levels + y * area.width
          let target = pixels.baseAddress.unsafelyUnwrapped + ((area.y + y) * width + area.x)
          for x in 0..<area.width { target[x] &+= min(source[x], ~target[x]) }
        }
      }
    }
  }

  /// Adds an image that is `samples` times too wide, giving each pixel the mean of its share.
  /// - Parameters:
  ///   - origin: Where the image's origin falls, counted in samples across and in rows down.
  ///   - samples: A power of two.
  fileprivate mutating func add(_ image: WordImage, at origin: SIMD2<Int>, samples: Int) {
    let corner = origin &- image.origin
    let shift = samples.trailingZeroBitCount
    let columns = (corner.x >> shift..<(corner.x + image.size.width + samples - 1) >> shift).clamped(to: 0..<width)
    for y in (corner.y..<corner.y + image.size.height).clamped(to: 0..<height) {
      let row = (image.pixels + (y - corner.y) * image.pitch).assumingMemoryBound(to: UInt8.self)
      for x in columns {
        let first = x * samples - corner.x
        let sum = (max(first, 0)..<min(first + samples, image.size.width)).reduce(samples / 2) { $0 &+ Int(row[$1]) }
        self[x, y] = UInt8(clamping: Int(self[x, y]) + sum &>> shift)
      }
    }
  }
}
