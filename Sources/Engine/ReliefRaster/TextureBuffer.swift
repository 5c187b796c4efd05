import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

/// A mask or a blur in the form that the kernels sample: bordered with zeros, and with a table of where it is empty
/// and where it is full.
final class TextureBuffer: Cacheable, Sendable {
  /// A stencil's colours, laid out like its mask.
  struct Ink {
    let colors: Buffer<UInt32>
    /// An occupancy table that is empty where they are flat.
    let detail: Buffer<Int32>
    /// Whether they are opaque wherever the mask is full.
    let isOpaque: Bool
  }

  /// The texels that hold values, in a grid whose origin is the layer's.
  let region: PixelRect
  /// Texels to a pixel of the layer.
  let zoom: Double
  let ink: Ink?
  private let grid: TexelGrid
  private let format: Texture.Format
  private let texels: Buffer<UInt8>
  private let occupancy: Buffer<Int32>

  static let blank: TextureBuffer = TextureBuffer(
    Stencil(coverage: Mask(width: 1, height: 1, pixels: [0])), region: PixelRect(x: 0, y: 0, width: 1, height: 1),
    zoom: 1)

  /// `fill` is given the texels, all zero, as a `TexelGrid` around the region lays them out.
  init<Texel: TexelValue>(
    region: PixelRect, zoom: Double, ink: (colors: Picture, isOpaque: Bool)? = nil, threads: Int = 1,
    fill: (UnsafeMutablePointer<Texel>) -> Void
  ) {
    let grid = TexelGrid(around: region.size)
    let texels = Buffer<UInt8>(zeros: grid.capacity * MemoryLayout<Texel>.size, threads: threads)
    let start = UnsafeMutableRawPointer(texels.start).assumingMemoryBound(to: Texel.self)
    fill(start)

    self.region = region
    self.zoom = zoom
    self.grid = grid
    self.texels = texels
    format = Texel.format
    occupancy = grid.occupancy(of: start, as: Texel.CellRow.self)
    self.ink = ink.map { ink in
      let colors = Buffer<UInt32>(zeros: grid.capacity)
      grid.copy(ink.colors, to: colors.start)
      return Ink(colors: colors, detail: grid.detail(of: colors.start), isOpaque: ink.isOpaque)
    }
  }

  /// `fillRow` is called for each row of the region in turn, with that row's texels. Several `threads` take
  /// the rows out of turn.
  convenience init<Texel: TexelValue>(
    region: PixelRect, zoom: Double, threads: Int = 1, fillRow: (Int, UnsafeMutablePointer<Texel>) -> Void
  ) {
    let grid = TexelGrid(around: region.size)
    self.init(region: region, zoom: zoom) { (texels: UnsafeMutablePointer<Texel>) in
      inParallel(region.height, threads: threads) { fillRow($0, texels + grid.start(ofRow: $0)) }
    }
  }

  convenience init(_ stencil: Stencil, region: PixelRect, zoom: Double) {
    let ink = stencil.ink.map { ($0, $0.combined(with: stencil.coverage) { $1 == 255 ? ~$0.alpha : 0 }.total == 0) }
    self.init(region: region, zoom: zoom, ink: ink) { TexelGrid(around: region.size).copy(stencil.coverage, to: $0) }
  }

  var bytes: Int { texels.bytes + occupancy.bytes + (ink.map { $0.colors.bytes + $0.detail.bytes } ?? 0) }

  /// A row of the region, which may be that of the border just above or below it.
  func row<Texel: TexelValue>(_ y: Int, of: Texel.Type = UInt8.self) -> UnsafePointer<Texel> {
    UnsafeRawPointer(texels.start).assumingMemoryBound(to: Texel.self) + grid.start(ofRow: y)
  }

  /// What a mask was made from, within an area that may reach beyond its region.
  func stencil(of area: PixelRect) -> Stencil {
    let part = PixelRect(x: area.x - region.x, y: area.y - region.y, width: area.width, height: area.height)
    return Stencil(
      coverage: grid.bitmap(of: part, in: texels.start), ink: ink.map { grid.bitmap(of: part, in: $0.colors.start) })
  }

  /// Holds every texel that is not zero. It is never empty.
  var inkedRegion: PixelRect {
    let (columns, rows) = (grid.width >> cellShift, grid.height >> cellShift)
    func inked(_ count: Int, total: (Int) -> Int32) -> (start: Int, length: Int) {
      let first = (0..<count).first { total($0 + 1) > 0 } ?? 0
      let last = (first..<count).first { total($0 + 1) == total(count) } ?? first
      return (first << cellShift - 1, (last - first + 1) << cellShift)
    }
    let across = inked(columns) { occupancy.start[rows * (columns + 1) + $0] }
    let down = inked(rows) { occupancy.start[$0 * (columns + 1) + columns] }
    return PixelRect(x: region.x + across.start, y: region.y + down.start, width: across.length, height: down.length)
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
        for x in 0..<region.width { texels[x &* parts &+ part] = source[x] }
      }
    }
  }

  /// 0 or 1 if the texels of an area, which may reach beyond the region, are known to be all empty or all full.
  func uniformLevel(in area: PixelRect) -> Float? {
    func cells(from start: Int, count: Int, of length: Int) -> (Int, Int) {
      (
        (start + 1).clamped(to: 0...length - 1) >> cellShift,
        (start + count).clamped(to: 0...length - 1) >> cellShift + 1
      )
    }
    let (left, right) = cells(from: area.x - region.x, count: area.width, of: grid.width)
    let (top, bottom) = cells(from: area.y - region.y, count: area.height, of: grid.height)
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
