import ReliefKernelTypes

extension LitSolid {
  /// Whether it shows only its fill, times its brightness.
  @inline(__always) var isPlain: Bool { reflection == nil }

  /// Adds a share of the lit solid to eight pixels.
  /// `brightness` is that of matte paint in the same place, so shadows fall on every finish.
  @inline(__always)
  func add(
    _ share: Lanes, at place: Place, normal: Directions, brightness: Lanes, to pixels: UnsafeMutablePointer<Colors>
  ) {
    let fill = shape.colors(at: place)
    var lit = Colors { $0 == 3 ? fill.alpha : fill[$0] * brightness }
    if let reflection {
      let position = reflection.pointee.position(of: normal, at: place, in: Words(repeating: table))
      let mirrored = reflection.pointee.light(at: position, share: brightness.atMost(1))
      lit = metallic > 0 ? mirrored.on(metal: fill, share: Lanes(metallic), over: lit) : mirrored.coating(lit)
    }
    pixels.pointee = Colors { multiplyAdd(lit[$0].atMost(fill.alpha), share, pixels.pointee[$0]) }
  }
}
