/// Texels on a side of the cells that sum up a height field.
@inlinable package var fieldCellSide: Int { 8 }

/// What a part of a height field holds, with the texels that border it.
@usableFromInline package struct FieldCell {
  /// The maps that are not the same all over it. The kernels could not inline an `OptionSet`'s methods.
  @usableFromInline package struct Maps: Sendable {
    @usableFromInline package let bits: Int32

    @inlinable package init(bits: Int32) {
      self.bits = bits
    }

    @inlinable package var isEmpty: Bool { bits == 0 }
    @inlinable package func contains(_ map: Maps) -> Bool { bits & map.bits != 0 }
    @inlinable package func subtracting(_ other: Maps) -> Maps { Maps(bits: bits & ~other.bits) }
    @inlinable package mutating func insert(_ other: Maps) { self = Maps(bits: bits | other.bits) }

    @inlinable package static var leans: Maps { Maps(bits: 1) }
    @inlinable package static var colors: Maps { Maps(bits: 2) }
    @inlinable package static var finishes: Maps { Maps(bits: 4) }
    /// Where all of the sky shows, so does the sun.
    @inlinable package static var shade: Maps { Maps(bits: 8) }
    @inlinable package static var blurs: Maps { Maps(bits: 16) }
    /// Leans or colours change so fast somewhere that rays two texels apart could miss it.
    @inlinable package static var edges: Maps { Maps(bits: 32) }
    @inlinable package static var all: Maps { Maps(bits: 63) }
  }

  package var low: Float = .infinity
  package var high: Float = -.infinity
  /// The most that the height changes from one texel to the next.
  package var step: Float = 0
  package var varying: Maps = Maps(bits: 0)

  package init() {}
}

/// A stack as maps of what no pose changes. All are laid out like `heights`, and their edges run on for ever.
package struct FieldMaps {
  /// In the low half of a word, from `lowest` to `range` above that. The high half counts the texels to a cliff.
  package let heights: Texture
  package let lowest: Float
  package let range: Float
  /// The way that the normal leans, times the tangent of half its angle, in 16 bits each. An upright wall has 16,383.
  package let leans: UnsafeRawPointer
  /// Premultiplied 0xAARRGGBB. The page is clear.
  package let colors: UnsafeRawPointer
  /// As a colour's red, green, blue and alpha: how metallic, how clear, how iridescent and how grainy.
  package let finishes: UnsafeRawPointer
  /// Two bytes: the share of the sky that is hidden, and the table of reflections to read, in 32nds.
  package let lights: UnsafeRawPointer
  package let cells: UnsafePointer<FieldCell>

  package init(
    heights: Texture, lowest: Float, range: Float, leans: UnsafeRawPointer, colors: UnsafeRawPointer,
    finishes: UnsafeRawPointer, lights: UnsafeRawPointer, cells: UnsafePointer<FieldCell>
  ) {
    self.heights = heights
    self.lowest = lowest
    self.range = range
    self.leans = leans
    self.colors = colors
    self.finishes = finishes
    self.lights = lights
    self.cells = cells
  }
}

/// A substance's table, repeated over a stack. Its last row and column are the first again.
package struct Grain {
  /// Its tint is in red, and its slopes are in green and blue, each counted from a half.
  package let table: Texture
  /// How strongly the tint acts on red, green and blue.
  package let gains: SIMD3<Float>

  package init(table: Texture, gains: SIMD3<Float>) {
    self.table = table
    self.gains = gains
  }
}

/// What lies behind glass.
package struct Behind {
  /// Premultiplied colours, placed in the picture.
  package let picture: Texture
  /// How far below the page it seems to be.
  package let gap: Float
  /// The picture's pixels in a unit of the stack.
  package let scale: Float

  package init(picture: Texture, gap: Float, scale: Float) {
    self.picture = picture
    self.gap = gap
    self.scale = scale
  }
}

/// A height field at one pose. Its pass takes the picture to the page.
package struct LitField {
  package let maps: FieldMaps
  /// For each place, what most nearly hides the sun, in 16 bits each: how high it is, from the lowest level to the
  /// highest, and how far away, up to `Lighting.reach` times that range.
  package let horizons: Texture
  package let reflection: Reflection
  package var grain: Grain?
  package var behind: Behind?
  package var reflects: Bool = false
  package var isIridescent: Bool = false
  package var sun: Sun = Sun()
  /// Its radius over its distance.
  package var sunRadius: Float = 0
  /// How far the ray through a pixel moves for each unit of depth.
  package var drift: SIMD2<Float> = .zero
  /// How much light is scattered back into the shade, and how much of its shade the page takes.
  package var scatter: Float = 0
  package var pageShade: Float = 1

  package init(maps: FieldMaps, horizons: Texture, reflection: Reflection) {
    self.maps = maps
    self.horizons = horizons
    self.reflection = reflection
  }
}
