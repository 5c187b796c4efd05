/// A frame as plain values, in pixels: what layout makes and the renderer draws.
package struct DisplayList: Equatable, Sendable {
  package enum Item: Equatable, Sendable {
    case layer(Layer)
    /// The items up to the matching `endGroup` are drawn together, and the result is then faded.
    case beginGroup
    case endGroup(opacity: Double)
  }

  package var size: PixelSize
  package var background: RGBA
  /// From back to front.
  package var items: [Item]

  package init(size: PixelSize, background: RGBA, items: [Item] = []) {
    self.size = size
    self.background = background
    self.items = items
  }
}

/// One shape with its fill and shadows. Its own space is in pixels, from the top left corner of its box.
package struct Layer: Equatable, Sendable {
  package var silhouette: Silhouette
  package var fill: Paint
  package var shadows: [Shadow]
  /// From the layer's own space to the picture.
  package var projection: Projection

  package init(_ silhouette: Silhouette, fill: Paint, shadows: [Shadow] = [], projection: Projection = .identity) {
    self.silhouette = silhouette
    self.fill = fill
    self.shadows = shadows
    self.projection = projection
  }
}

package struct Shadow: Equatable, Sendable {
  package enum Kind: Sendable {
    case inner
    case drop
  }

  package var kind: Kind
  package var color: RGBA
  /// The deviation of the Gaussian blur.
  package var radius: Double
  package var offset: Point

  package init(_ kind: Kind, color: RGBA, radius: Double, offset: Point = .zero) {
    self.kind = kind
    self.color = color
    self.radius = radius
    self.offset = offset
  }

  package func scaled(by scale: Double) -> Shadow {
    Shadow(kind, color: color, radius: radius * scale, offset: offset * scale)
  }
}
