import ReliefGraphics
import ReliefKernelTypes

/// A small square picture of numbers, four to a texel. The web runtime is given the same picture.
final class Table: Cacheable {
  private let side: Int
  private let texels: Buffer<UInt32>

  init(_ picture: Picture) {
    side = picture.width
    // The kernels read past the last texel, though they give that no weight.
    texels = Buffer(picture.pixels + repeatElement(0, count: side + 1))
  }

  var bytes: Int { texels.bytes }

  /// Centred on zero, with that length between the middles of its outermost texels. It has no occupancy.
  func texture(spanning length: Float) -> Texture {
    var texture = Texture(
      texels: texels.start, format: .mask, width: Int32(side), height: Int32(side),
      occupancy: UnsafeRawPointer(texels.start).assumingMemoryBound(to: Int32.self))
    texture.scale = Float(side - 1) / length
    texture.offset = SIMD2(repeating: Float(side - 1) / 2)
    return texture
  }
}

extension Picture {
  /// A table of red, green, blue and alpha from 0 to 1, for each place from (0, 0) to (1, 1).
  init(tableOfSide side: Int, _ entry: (SIMD2<Float>) -> SIMD4<Float>) {
    let pixels = (0..<side * side).map { index in
      let entry = entry(SIMD2(Float(index % side), Float(index / side)) / Float(side - 1))
      func level(_ value: Float) -> UInt32 { UInt32(Swift.min(Swift.max(value, 0), 1) * 255 + 0.5) }
      return level(entry.w) << 24 | level(entry.x) << 16 | level(entry.y) << 8 | level(entry.z)
    }
    self.init(width: side, height: side, pixels: pixels)
  }
}
