import ReliefGraphics
import ReliefKernelTypes

/// A picture of numbers, four to a texel, that the kernels can look up.
final class Table: Cacheable, Sendable {
  private let size: PixelSize
  private let texels: Buffer<UInt32>

  /// The kernels read past the last row, though they give that no weight.
  init(_ picture: Picture, spareRows: Int = 1) {
    size = picture.size
    texels = Buffer(zeros: size.area + spareRows * size.width + 1)
    texels.start.update(from: picture.pixels, count: size.area)
  }

  var bytes: Int { texels.bytes }
  var texture: Texture { Texture(texels.start, size: size) }

  /// Its first square, centred on zero, with that length between the middles of its outermost texels.
  func texture(side: Int, spanning length: Float) -> Texture {
    var texture = Texture(texels.start, size: PixelSize(width: side, height: side))
    texture.scale = Float(side - 1) / length
    texture.offset = SIMD2(repeating: Float(side - 1) / 2)
    return texture
  }
}

extension Texture {
  /// One that has no occupancy, and whose edges run on for ever.
  init(_ texels: UnsafeRawPointer, size: PixelSize) {
    self.init(
      texels: texels, format: .mask, width: Int32(size.width), height: Int32(size.height),
      occupancy: texels.assumingMemoryBound(to: Int32.self))
  }

  /// With so many texels to a unit, and with the corner of its first texel at `corner`.
  func placed(at corner: Point, zoom: Double) -> Texture {
    var texture = self
    (texture.scale, texture.offset) = (Float(zoom), SIMD2<Float>(-corner * zoom - 0.5))
    return texture
  }
}

extension UInt32 {
  /// From red, green, blue and alpha between 0 and 1.
  @inline(__always)
  init(levels: SIMD4<Float>) {
    @inline(__always) func level(_ value: Float) -> UInt32 {
      // Adding 2²³ rounds to a whole number, and leaves it in the low bits.
      ((value > 0 ? value < 1 ? value : 1 : 0) * 255 + 0x1p23).bitPattern & 255
    }
    self = level(levels.w) << 24 | level(levels.x) << 16 | level(levels.y) << 8 | level(levels.z)
  }

  @inline(__always) var levels: SIMD4<Float> {
    SIMD4(Float(self >> 16 & 255), Float(self >> 8 & 255), Float(self & 255), Float(self >> 24)) * (1 / 255)
  }
}
