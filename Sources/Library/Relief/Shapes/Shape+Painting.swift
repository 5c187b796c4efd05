import ReliefUI

extension Shape {
  /// The shape in `style`, in place of the foreground style.
  public func fill(_ style: some ShapeStyle) -> PaintedShape<Self> {
    PaintedShape(shape: self, body: AnyView(foregroundStyle(style)))
  }

  /// The shape in `content`, filled by the rule of `style`.
  public func fill(_ content: some ShapeStyle, style: FillStyle) -> PaintedShape<Self> {
    PaintedShape(shape: self, body: AnyView(filled(by: style).foregroundStyle(content)))
  }

  /// The shape in the foreground style, filled by the rule of `style`.
  public func fill(style: FillStyle = FillStyle()) -> PaintedShape<Self> {
    fill(.foreground, style: style)
  }

  /// The shape of a line that is centred on the outline.
  public func stroke(style: StrokeStyle) -> some Shape {
    AnyShape(self) { path, _ in path.strokedPath(style) }
  }

  /// The shape of a solid line that is centred on the outline.
  public func stroke(lineWidth: CGFloat = 1) -> some Shape {
    stroke(style: StrokeStyle(lineWidth: lineWidth))
  }

  /// A line that is centred on the outline.
  public func stroke(_ content: some ShapeStyle, style: StrokeStyle, antialiased: Bool = true) -> PaintedShape<Self> {
    PaintedShape(shape: self, body: stroke(style: style).fill(content).body)
  }

  /// A solid line that is centred on the outline.
  public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1, antialiased: Bool = true) -> PaintedShape<Self>
  {
    stroke(content, style: StrokeStyle(lineWidth: lineWidth))
  }

  fileprivate func filled(by style: FillStyle) -> AnyShape {
    AnyShape(self) { path, _ in
      var path = path
      path.fillRule = style.isEOFilled ? .evenOdd : .nonZero
      return path
    }
  }
}

extension InsettableShape {
  /// A line that lies just inside the outline.
  public func strokeBorder(_ content: some ShapeStyle = .foreground, style: StrokeStyle, antialiased: Bool = true)
    -> PaintedShape<Self>
  {
    PaintedShape(shape: self, body: inset(by: style.lineWidth / 2).stroke(content, style: style).body)
  }

  /// A solid line that lies just inside the outline.
  public func strokeBorder(_ content: some ShapeStyle = .foreground, lineWidth: CGFloat = 1, antialiased: Bool = true)
    -> PaintedShape<Self>
  {
    strokeBorder(content, style: StrokeStyle(lineWidth: lineWidth))
  }
}

/// A shape that has been filled or stroked, and can be again on top.
public struct PaintedShape<Content: Shape>: View {
  fileprivate let shape: Content
  /// What has been painted.
  public let body: AnyView

  /// Adds a fill.
  public func fill(_ style: some ShapeStyle) -> Self {
    adding(shape.fill(style))
  }

  /// Adds a line that is centred on the outline.
  public func stroke(_ content: some ShapeStyle, style: StrokeStyle) -> Self {
    adding(shape.stroke(content, style: style))
  }

  /// Adds a solid line that is centred on the outline.
  public func stroke(_ content: some ShapeStyle, lineWidth: CGFloat = 1) -> Self {
    adding(shape.stroke(content, lineWidth: lineWidth))
  }

  private func adding(_ coat: Self) -> Self {
    Self(shape: shape, body: AnyView(body.overlay(coat)))
  }
}

extension PaintedShape where Content: InsettableShape {
  /// Adds a line that lies just inside the outline.
  public func strokeBorder(_ content: some ShapeStyle, style: StrokeStyle) -> Self {
    adding(shape.strokeBorder(content, style: style))
  }

  /// Adds a solid line that lies just inside the outline.
  public func strokeBorder(_ content: some ShapeStyle, lineWidth: CGFloat = 1) -> Self {
    adding(shape.strokeBorder(content, lineWidth: lineWidth))
  }
}

extension View {
  /// Draws a line just inside the view's frame.
  public func border(_ content: some ShapeStyle, width: CGFloat = 1) -> some View {
    overlay(Rectangle().strokeBorder(content, lineWidth: width))
  }

  /// Cuts the view to a shape of its own size, filled by the rule of `style`.
  public func clipShape(_ shape: some Shape, style: FillStyle) -> some View {
    clipShape(shape.filled(by: style))
  }
}
