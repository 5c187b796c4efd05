/// Pixels on a side of the square tiles that a frame is painted in.
@inlinable package var tileSide: Int { 16 }
/// Tiles in a strip: a part of a row that starts at a multiple of this. Smooth tiles are painted together within their
/// strip, so it is repainted whole.
@inlinable package var stripLength: Int { 8 }

/// A rectangle of tiles. Its right and bottom lie just outside it.
package struct TileRange: Equatable, Sendable {
  package var left: Int
  package var top: Int
  package var right: Int
  package var bottom: Int

  package static var none: TileRange { TileRange(left: 0, top: 0, right: 0, bottom: 0) }

  package init(left: Int, top: Int, right: Int, bottom: Int) {
    self.left = left
    self.top = top
    self.right = right
    self.bottom = bottom
  }

  package var isEmpty: Bool { left >= right || top >= bottom }

  package func union(_ other: TileRange) -> TileRange {
    guard !isEmpty, !other.isEmpty else { return isEmpty ? other : self }
    return TileRange(
      left: min(left, other.left), top: min(top, other.top), right: max(right, other.right),
      bottom: max(bottom, other.bottom))
  }
}

/// What is known of one tile of a surface.
package struct TileRecord: BitwiseCopyable {
  /// That of a strip's first tile stands for all of it.
  package var isStale: Bool = true
  /// Whether every pixel of the tile is `pixel`, so that painting it so again can be skipped.
  package var isFlat: Bool = false
  package var pixel: UInt32 = 0

  package init() {}
}

/// Borrowed memory to draw into: rows of 0xAARRGGBB with straight alpha.
package struct Surface: Equatable {
  package var pixels: UnsafeMutablePointer<UInt32>
  package var width: Int
  package var height: Int
  /// Pixels from the start of one row to the start of the next.
  package var stride: Int

  package init(pixels: UnsafeMutablePointer<UInt32>, width: Int, height: Int, stride: Int) {
    self.pixels = pixels
    self.width = width
    self.height = height
    self.stride = stride
  }

  package var columns: Int { (width + tileSide - 1) / tileSide }
  package var rows: Int { (height + tileSide - 1) / tileSide }
  package var tiles: TileRange { TileRange(left: 0, top: 0, right: columns, bottom: rows) }
}

/// A frame to paint. Threads share one job, and never the same row of tiles.
package struct Job: @unchecked Sendable {
  package var passes: UnsafeBufferPointer<Pass>
  package var background: SIMD4<Float>
  package var surface: Surface
  /// One for each tile, row by row.
  package var records: UnsafeMutablePointer<TileRecord>
  /// Whether to trust occupancy and interpolate smooth shading. Without that, every pixel is worked out in full.
  package var takesShortcuts: Bool
  package var dithers: Bool = true

  package init(
    passes: UnsafeBufferPointer<Pass>, background: SIMD4<Float>, surface: Surface,
    records: UnsafeMutablePointer<TileRecord>, takesShortcuts: Bool
  ) {
    self.passes = passes
    self.background = background
    self.surface = surface
    self.records = records
    self.takesShortcuts = takesShortcuts
  }
}
