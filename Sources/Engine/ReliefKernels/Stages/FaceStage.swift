import ReliefKernelTypes

extension Survey {
  /// The tiles in which nothing behind the pass shows.
  @inline(__always) var hidden: LaneSet {
    guard case .face(let face) = pass.pointee.stage, face.pointee.isOpaque, pass.pointee.cuts.isEmpty else { return 0 }
    return covered & reached
  }

  @inline(__always)
  mutating func examineOutline(of face: UnsafePointer<Face>, over footprints: Footprints) {
    let cover = footprints.cover(of: face.pointee.mask)
    reached &= cover.any
    covered = cover.all
    detailed |= cover.some
  }

  /// - Parameter inkShift: From where a pixel lands to where its ink is read.
  @inline(__always)
  mutating func examineFill(of face: Face, inkShift: SIMD2<Float>, over footprints: Footprints) {
    if case .gradient(let gradient) = face.fill { examine(gradient, over: footprints) }
    if face.ink != nil { examineInk(of: face, shift: inkShift, over: footprints) }
  }
}

extension TileContext {
  @inline(__always)
  func paint(_ face: UnsafePointer<Face>, on tile: inout Tile, scratch: Scratch) {
    let isCut = !isAmong(survey.pointee.covered)
    let coverage = Coverage(context: self, scratch: scratch)
    let shown = isCut ? coverage.sample(face.pointee.mask) : .all
    guard !shown.isEmpty else { return }
    let shadows = ShadowStage(face.pointee.innerShadows, over: self, scratch: scratch)
    let fill = face.pointee.ink == nil ? face.pointee.fill : isCut ? nil : flatInk(of: face)
    let hides = !isCut && face.pointee.isOpaque && pass.pointee.cuts.isEmpty

    var source = Tile(pixels: hides ? tile.pixels : scratch.source)
    if let fill {
      shade(&source, fill: fill, shadows: shadows, shown: shown, scratch: scratch)
    } else {
      shadeInk(&source, of: face, shadows: shadows, shown: shown, isCut: isCut, scratch: scratch)
    }
    // Ink comes already cut to the outline.
    if hides { tile = source } else { coverage.lay(source, on: &tile, isMasked: isCut && fill != nil) }
  }
}

extension Face {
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
