import ReliefKernelTypes

/// One pass over one span: what every stage starts from. It is only pointers, since it is handed on so often.
struct TileContext {
  let survey: UnsafePointer<Survey>
  let span: UnsafePointer<Span>

  @inline(__always) var pass: UnsafePointer<Pass> { survey.pointee.pass }
  @inline(__always) var lane: Int { span.pointee.lane }
  /// The top left corner in the picture.
  @inline(__always) var x: Float { Float(span.pointee.column &* tileSide) }
  @inline(__always) var y: Float { Float(span.pointee.row &* tileSide) }
  @inline(__always) var takesShortcuts: Bool { span.pointee.takesShortcuts }

  /// The longest steps in the layer that one pixel across, and one pixel down, can take.
  @inline(__always) var pixelSpan: SIMD2<Float> {
    SIMD2(survey.pointee.pixels.width[lane], survey.pointee.pixels.height[lane])
  }

  /// The steps in the layer to the next pixel across, and to the next one down.
  @inline(__always) var pixelSteps: (across: SIMD2<Float>, down: SIMD2<Float>) {
    let pixels = survey.pointee.pixels
    return (SIMD2(pixels.across.u[lane], pixels.across.v[lane]), SIMD2(pixels.down.u[lane], pixels.down.v[lane]))
  }

  /// Whether perspective is weak enough for those steps to hold all over the tile, to a tenth.
  @inline(__always) var isEven: Bool { survey.pointee.pixels.perspective[lane] <= 1 / Float(tileSide) }

  @inline(__always)
  func isAmong(_ tiles: LaneSet) -> Bool {
    tiles &>> LaneSet(truncatingIfNeeded: lane) & 1 != 0
  }

  /// - Parameter roughness: In the layer.
  @inline(__always)
  func lattice(roughness: Float) -> Lattice {
    guard span.pointee.count == 1 else { return span.pointee.lattice }
    guard takesShortcuts else { return .everyPixel }
    let (pixelSpan, perspective) = (pixelSpan, survey.pointee.pixels.perspective[lane])
    return Roughness(
      across: pixelSpan.x * pixelSpan.x * roughness + perspective * perspective,
      down: pixelSpan.y * pixelSpan.y * roughness + perspective * perspective
    ).lattice
  }
}
