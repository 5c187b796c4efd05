import Dispatch
import ReliefGraphics
import ReliefKernelTypes

/// A mask or a blur in the form that the kernels sample: bordered with zeros, and with a table of where it is empty
/// and where it is full.
final class TextureBuffer: Cacheable, Sendable {
  /// The texels that hold values, in a grid whose origin is the layer's.
  let region: PixelRect
  /// Texels to a pixel of the layer.
  let zoom: Double
  let ink: Buffer<UInt32>?
  /// For a stencil with ink: where that is flat, and whether it is opaque wherever the mask is full.
  let inkDetail: (occupancy: Buffer<Int32>, isOpaque: Bool)?
  private let grid: TexelGrid
  private let format: Texture.Format
  private let texels: Buffer<UInt8>
  private let occupancy: Buffer<Int32>

  static let blank: TextureBuffer = TextureBuffer(
    Stencil(coverage: Mask(width: 1, height: 1, pixels: [0])), region: PixelRect(x: 0, y: 0, width: 1, height: 1),
    zoom: 1)

  /// `fillRow` is called for each row of the region in turn, with that row's texels. Several `threads` take
  /// the rows out of turn.
  init<Texel: TexelValue>(
    region: PixelRect, zoom: Double, ink: Picture? = nil, isInkOpaque: Bool? = nil, threads: Int = 1,
    fillRow: (Int, UnsafeMutablePointer<Texel>) -> Void
  ) {
    let grid = TexelGrid(around: region.size)
    let texels = Buffer<UInt8>(zeros: grid.capacity * MemoryLayout<Texel>.size)
    let start = UnsafeMutableRawPointer(texels.start).assumingMemoryBound(to: Texel.self)
    withoutActuallyEscaping(fillRow) { fillRow in
      nonisolated(unsafe) let fill = { (y: Int) in fillRow(y, start + grid.start(ofRow: y)) }
      DispatchQueue.concurrentPerform(iterations: threads) { thread in
        for y in stride(from: thread, to: region.height, by: threads) { fill(y) }
      }
    }

    self.region = region
    self.zoom = zoom
    self.grid = grid
    self.texels = texels
    format = Texel.format
    occupancy = grid.occupancy(of: start, as: Texel.CellRow.self)
    self.ink = ink.map { picture in
      let block = Buffer<UInt32>(zeros: grid.capacity)
      for y in 0..<region.height { picture.copyRow(y, to: block.start + grid.start(ofRow: y)) }
      return block
    }
    inkDetail = if let isInkOpaque, let ink = self.ink { (grid.detail(of: ink.start), isInkOpaque) } else { nil }
  }

  convenience init(_ stencil: Stencil, region: PixelRect, zoom: Double) {
    let leaks = stencil.ink?.combined(with: stencil.coverage) { $1 == 255 ? ~$0.alpha : 0 }
    self.init(
      region: region, zoom: zoom, ink: stencil.ink, isInkOpaque: leaks?.total == 0, fillRow: stencil.coverage.copyRow)
  }

  var bytes: Int { texels.bytes + occupancy.bytes + (ink.map { $0.bytes + occupancy.bytes } ?? 0) }

  /// A row of the region, for a mask.
  func row(_ y: Int) -> UnsafeBufferPointer<UInt8> {
    UnsafeBufferPointer(start: texels.start + grid.start(ofRow: y), count: region.width)
  }

  /// What a mask was made from.
  var stencil: Stencil {
    func bitmap<Pixel>(_ start: UnsafeMutablePointer<Pixel>) -> Bitmap<Pixel> {
      var pixels: [Pixel] = []
      pixels.reserveCapacity(region.size.area)
      for y in 0..<region.height {
        pixels += UnsafeBufferPointer(start: start + grid.start(ofRow: y), count: region.width)
      }
      return Bitmap(width: region.width, height: region.height, pixels: pixels)
    }
    return Stencil(coverage: bitmap(texels.start), ink: ink.map { bitmap($0.start) })
  }

  /// The level of 16-bit texels at a point of the layer, from 0 to 1.
  func level(at point: Point) -> Double {
    let place = point * zoom - region.origin + 0.5
    guard place.x >= 0, place.y >= 0, place.x < Double(grid.width - 1), place.y < Double(grid.height - 1) else {
      return 0
    }
    let (x, y) = (Int(place.x), Int(place.y))
    let corner = UnsafeRawPointer(texels.start).assumingMemoryBound(to: UInt16.self) + (y * grid.width + x)
    let rows = Point(Double(corner[0]), Double(corner[grid.width]))
      .mixed(with: Point(Double(corner[1]), Double(corner[grid.width + 1])), by: place.x - Double(x))
    return (rows.x + (rows.y - rows.x) * (place.y - Double(y))) / 65535
  }

  /// The same mask with each texel cut into `parts` by `parts`.
  func split(by parts: Int) -> TextureBuffer {
    guard parts > 1 else { return self }
    let finer = PixelRect(
      x: region.x * parts, y: region.y * parts, width: region.width * parts, height: region.height * parts)
    return TextureBuffer(region: finer, zoom: zoom * Double(parts)) {
      [grid = TexelGrid(around: finer.size)] (y, texels: UnsafeMutablePointer<UInt8>) in
      guard y % parts == 0 else { return texels.update(from: texels - grid.width, count: finer.width) }
      let source = row(y / parts)
      for part in 0..<parts {
        for x in 0..<source.count { texels[x &* parts &+ part] = source[x] }
      }
    }
  }

  /// 0 or 1 if these texels of the region, or beyond it, are known to be all empty or all full.
  func uniformLevel(columns: Range<Int>, rows: Range<Int>) -> Float? {
    func cells(_ texels: Range<Int>, of length: Int) -> (Int, Int) {
      (
        min(max(texels.lowerBound + 1, 0), length - 1) >> cellShift,
        min(max(texels.upperBound, 0), length - 1) >> cellShift + 1
      )
    }
    let ((left, right), (top, bottom)) = (cells(columns, of: grid.width), cells(rows, of: grid.height))
    let stride = grid.width >> cellShift + 1
    let (above, below) = (occupancy.start + top * stride, occupancy.start + bottom * stride)
    let sum = Int(below[right] - below[left] - above[right] + above[left])
    return sum == 0 ? 0 : sum == 2 * (right - left) * (bottom - top) ? 1 : nil
  }

  /// The buffer as a texture whose point (0, 0) is the layer's point `origin`.
  func texture(origin: Point) -> Texture {
    var texture = Texture(
      texels: texels.start, format: format, width: Int32(grid.width), height: Int32(grid.height),
      occupancy: occupancy.start)
    texture.scale = Float(zoom)
    // One bilinear tap blurs as much as a box of √3 texels, so it serves a pixel of about that size.
    texture.tapSpan = Float(1.9 / zoom)
    // One texel for the border, less half a texel to its centre.
    texture.offset = SIMD2<Float>(origin * zoom - region.origin + 0.5)
    return texture
  }
}

extension Bitmap {
  func copyRow(_ y: Int, to target: UnsafeMutablePointer<Pixel>) {
    _ = UnsafeMutableBufferPointer(start: target, count: width).update(
      fromContentsOf: pixels[y * width..<(y + 1) * width])
  }
}
