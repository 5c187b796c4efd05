import ReliefKernelTypes

extension TileContext {
  /// Whether nothing behind the face shows in the tile.
  @inline(__always)
  func isHidden(by face: UnsafePointer<Face>, cover: Cover) -> Bool {
    cover == .all && face.pointee.isOpaque && pass.pointee.cuts.isEmpty
  }

  @inline(__always)
  func paint(_ face: UnsafePointer<Face>, cover: Cover, on tile: inout Tile, scratch: Scratch) {
    let coverage = Coverage(context: self, scratch: scratch)
    let shown = cover == .all ? .all : coverage.sample(face.pointee.mask)
    guard !shown.isEmpty else { return }
    let shadows = ShadowStage(face.pointee.innerShadows, over: self, scratch: scratch)
    let fill = face.pointee.ink == nil ? face.pointee.fill : cover == .all ? flatInk(of: face) : nil
    let hides = isHidden(by: face, cover: cover)

    var source = Tile(pixels: hides ? tile.pixels : scratch.source)
    if let fill {
      shade(&source, fill: fill, shadows: shadows, shown: shown, scratch: scratch)
    } else {
      shadeInk(&source, of: face, shadows: shadows, shown: shown, isCut: cover == .some, scratch: scratch)
    }
    // Ink comes already cut to the outline.
    if hides { tile = source } else { coverage.lay(source, on: &tile, isMasked: cover == .some && fill != nil) }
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
