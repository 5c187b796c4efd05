import ReliefKernelTypes

extension Survey {
  /// The tiles in which nothing behind the pass shows.
  @inline(__always) var hidden: LaneSet {
    guard case .shape(let shape) = pass.pointee.stage, shape.pointee.isOpaque, pass.pointee.cuts.isEmpty else {
      return 0
    }
    return covered & reached
  }

  @inline(__always)
  mutating func examineOutline(of shape: UnsafePointer<FilledShape>, over footprints: Footprints) {
    let cover = footprints.cover(of: shape.pointee.mask)
    reached &= cover.any
    covered = cover.all
    detailed |= cover.some
  }

  /// - Parameter inkShift: From where a pixel lands to where its ink is read.
  @inline(__always)
  mutating func examineFill(of shape: FilledShape, inkShift: SIMD2<Float>, over footprints: Footprints) {
    if case .gradient(let gradient) = shape.fill { examine(gradient, over: footprints) }
    if shape.ink != nil { examineInk(of: shape, shift: inkShift, over: footprints) }
  }
}

extension TileContext {
  @inline(__always)
  func paint(_ shape: UnsafePointer<FilledShape>, on tile: inout Tile, scratch: Scratch) {
    let isCut = !isAmong(survey.pointee.covered)
    let coverage = Coverage(context: self, scratch: scratch)
    let shown = isCut ? coverage.sample(shape.pointee.mask) : .all
    guard !shown.isEmpty else { return }
    let shadows = ShadowStage(shape.pointee.innerShadows, over: self, scratch: scratch)
    let fill = shape.pointee.ink == nil ? shape.pointee.fill : isCut ? nil : flatInk(of: shape)
    let hides = !isCut && shape.pointee.isOpaque && pass.pointee.cuts.isEmpty

    var source = Tile(pixels: hides ? tile.pixels : scratch.source)
    if let fill {
      shade(&source, fill: fill, shadows: shadows, shown: shown, scratch: scratch)
    } else {
      shadeInk(&source, of: shape, shadows: shadows, shown: shown, isCut: isCut, scratch: scratch)
    }
    // Ink comes already cut to the outline.
    if hides { tile = source } else { coverage.lay(source, on: &tile, isMasked: isCut && fill != nil) }
  }
}

extension FilledShape {
  /// The fill and the ink, from one tap.
  @inline(__always)
  func colors(at place: Place) -> Colors {
    let paint =
      switch fill {
      case .color(let color): Colors(color)
      case .gradient(let gradient): gradient.pointee.colors(at: place)
      }
    guard let ink else { return paint }
    let tint = Texels(of: mask, at: place).colors(of: ink)
    return Colors { paint[$0] * tint[$0] }
  }
}
