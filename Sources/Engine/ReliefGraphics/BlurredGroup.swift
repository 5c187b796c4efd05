import ReliefSystem

/// Items that are drawn together in a space of their own, blurred there, and then projected. The blur is kept for as
/// long as only the projection changes.
package struct BlurredGroup: Hashable, Sendable {
  /// Compared by a 64-bit digest. Each shadow holds those before it, so comparing in full would take exponential time.
  package struct Content: Hashable, Sendable {
    package let items: [DisplayList.Item]
    private let digest: Int

    fileprivate init(_ items: [DisplayList.Item]) {
      self.items = items
      digest = items.hashValue
    }

    package static func == (a: Content, b: Content) -> Bool { a.digest == b.digest }

    package func hash(into hasher: inout Hasher) { hasher.combine(digest) }
  }

  package struct Blur: Hashable, Sendable {
    package let content: Content
    /// The standard deviation of the Gaussian.
    package let sigma: Double
    /// The colour that is shown through the content's alpha, or nil for the content's own colours.
    package fileprivate(set) var tint: RGBA?
    package fileprivate(set) var offset: Point = .zero
  }

  /// From back to front. Shadows that follow one another share a group, so that they are painted in one pass.
  package private(set) var blurs: [Blur]
  /// Whether it is the shadow of what follows it.
  package let isShadow: Bool
  package var projection: Projection

  package init(blurring items: [DisplayList.Item], sigma: Double) {
    // One flat colour needs only its alpha blurred, which is a quarter of the work.
    if items.count == 1, case .layer(let layer) = items[0], case .color(let color) = layer.paint, layer.effects.isEmpty
    {
      self.init(items.flatMap(\.alphaOnly), sigma: sigma, tint: RGBA(color.rgb), isShadow: false)
    } else {
      self.init(items, sigma: sigma, tint: nil, isShadow: false)
    }
  }

  /// The items, with the shadow that they cast beneath them.
  package static func adding(_ shadow: Shadow, to items: ArraySlice<DisplayList.Item>) -> [DisplayList.Item] {
    var group = BlurredGroup(items.flatMap(\.alphaOnly), sigma: shadow.radius, tint: shadow.color, isShadow: true)
    group.blurs[0].offset = Point(shadow.offset.x.clamped(to: -1e12...1e12), shadow.offset.y.clamped(to: -1e12...1e12))
    guard case .blurred(let earlier) = items.first, earlier.isShadow, earlier.projection == group.projection else {
      return [.blurred(group)] + items
    }
    group.blurs += earlier.blurs
    return [.blurred(group)] + items.dropFirst()
  }

  /// A move that the items share is taken out of them, so that they stay the same as they slide about.
  private init(_ items: [DisplayList.Item], sigma: Double, tint: RGBA?, isShadow: Bool) {
    let origin = items.lazy.compactMap { $0.projection?.translation }.first ?? .zero
    let back = Projection.identity.after(Matrix(translation: -origin))
    let content = Content(items.map { $0.reprojected { back.after($0).withoutRoundingError } })
    blurs = [Blur(content: content, sigma: sigma, tint: tint)]
    self.isShadow = isShadow
    projection = .identity.after(Matrix(translation: origin))
  }

  fileprivate var alphaOnly: BlurredGroup {
    var group = self
    for index in blurs.indices { group.blurs[index].tint = RGBA(.zero, alpha: blurs[index].tint?.alpha ?? 1) }
    return group
  }
}

extension DisplayList.Item {
  /// Without what cannot change its alpha, such as an inner shadow that slides over an opaque fill.
  fileprivate var alphaOnly: [DisplayList.Item] {
    switch self {
    case .layer, .stack: solids.map { .layer($0.layer.alphaOnly) }
    case .blurred(let group): [.blurred(group.alphaOnly)]
    case .beginGroup, .endGroup, .endBlend, .beginMask, .endMask: [self]
    }
  }
}

extension Layer {
  fileprivate var alphaOnly: Layer {
    guard paint.isOpaque else { return self }
    let dropShadows = effects.filter { if case .dropShadow = $0 { true } else { false } }
    return Layer(
      shape, paint: paint == .original ? paint : .color(.black), effects: dropShadows, projection: projection)
  }
}

extension Projection {
  /// Nil if it does more than move.
  fileprivate var translation: Point? {
    let step = Point(matrix.x.z, matrix.y.z)
    return matrix == Matrix(translation: step) ? step : nil
  }

  fileprivate var withoutRoundingError: Projection {
    guard let translation, horizons.isEmpty else { return self }
    return .identity.after(Matrix(translation: (translation * 4096).rounded(.toNearestOrEven) / 4096))
  }
}
