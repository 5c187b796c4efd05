/// Texels on a side of the cells that a texture's occupancy counts, as a power of two.
@inlinable package var cellShift: Int { 2 }

/// A mask or a blur, placed in a layer. Its outermost texels are zero, and so is everything beyond them.
package struct Texture {
  package enum Format: Sendable {
    /// Eight bits of coverage, whose outline is kept sharp.
    case mask
    /// Sixteen bits of a smooth level.
    case blur
    /// No texels are read: the level is worked out.
    case formula(RoundedBox)
  }

  /// Rows of `width` texels. Two more rows can be read after the last.
  package var texels: UnsafeRawPointer
  package var format: Format
  /// Both are whole numbers of cells.
  package var width: Int32
  package var height: Int32
  /// A summed-area table with a leading row and column of zeros. An empty cell counts 0, a full one 2, any other 1.
  package var occupancy: UnsafePointer<Int32>
  /// A point p of the layer is at `p · scale + offset`, where texels are centred on whole numbers.
  package var scale: Float = 1
  package var offset: SIMD2<Float> = .zero
  /// The widest pixel, measured in the layer, that one sample serves. Wider ones take several.
  package var tapSpan: Float = 1

  package init(texels: UnsafeRawPointer, format: Format, width: Int32, height: Int32, occupancy: UnsafePointer<Int32>) {
    self.texels = texels
    self.format = format
    self.width = width
    self.height = height
    self.occupancy = occupancy
  }
}

/// A rectangle with circular corners, centred on a texture's origin.
package struct RoundedBox: Sendable {
  /// The centre of its bottom right corner.
  package var corner: SIMD2<Float>
  package var radius: Float
  /// The standard deviation of its blur, or 0 for a sharp outline.
  package var sigma: Float

  package init(corner: SIMD2<Float>, radius: Float, sigma: Float) {
    self.corner = corner
    self.radius = radius
    self.sigma = sigma
  }
}
