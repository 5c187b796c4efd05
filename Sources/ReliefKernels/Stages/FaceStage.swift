import ReliefKernelTypes

extension TileContext {
  /// Whether nothing behind the face shows in the tile.
  @inline(__always)
  func isHidden(by face: UnsafePointer<Face>, cover: Cover) -> Bool {
    cover == .all && face.pointee.isOpaque && pass.pointee.cuts.isEmpty
  }

  @inline(__always)
  func paint(_ face: UnsafePointer<Face>, cover: Cover, on tile: inout Tile, scratch: Scratch) {
    let shader = Shader(face.pointee.fill, shadows: face.pointee.innerShadows, over: self, scratch: scratch)
    if isHidden(by: face, cover: cover) { return shader.shade(&tile) }

    let coverage = Coverage(context: self, scratch: scratch)
    let isInked = face.pointee.ink != nil
    guard cover == .all && !isInked || coverage.sample(face.pointee.mask) else { return }
    var source = Tile(pixels: scratch.source)
    isInked ? shader.shade(&source, inkedBy: face) : shader.shade(&source)
    coverage.lay(source, on: &tile, isMasked: cover == .some && !isInked)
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

  @inline(__always)
  func applyInk(to pixels: UnsafeMutablePointer<Colors>, at samples: Samples, scratch: Scratch) {
    guard let ink else { return }
    let tints = scratch.tints
    samples.average(span: mask.tapSpan, into: tints) { Texels(of: mask, at: $0).colors(of: ink) }
    for slot in 0..<Tile.vectors { pixels[slot] = Colors { pixels[slot][$0] * tints[slot][$0] } }
  }
}
