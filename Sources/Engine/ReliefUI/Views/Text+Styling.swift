// As in SwiftUI, these keep the type, so that an extension of `Text` can follow them.
extension Text {
  /// Sets the font.
  public func font(_ font: Font?) -> Text {
    styled { $0.font = font ?? .body }
  }

  /// Sets the weight, whatever the font.
  public func fontWeight(_ weight: Font.Weight?) -> Text {
    styled { $0.fontWeight = weight }
  }

  /// Sets the design of a system font.
  public func fontDesign(_ design: Font.Design?) -> Text {
    styled { $0.fontDesign = design }
  }

  /// Makes the text bold.
  public func bold() -> Text {
    fontWeight(.bold)
  }

  /// Sets the text in italics.
  public func italic(_ isActive: Bool = true) -> Text {
    styled { $0.isItalic = isActive }
  }

  /// Adds points between the letters.
  public func tracking(_ tracking: Double) -> Text {
    styled { $0.tracking = tracking }
  }

  /// The same as `tracking(_:)`.
  public func kerning(_ kerning: Double) -> Text {
    tracking(kerning)
  }

  /// Sets the fill and shadows.
  public func foregroundStyle(_ style: some ShapeStyle) -> Text {
    styled { $0.style = style._style.resolved(in: $0.style) }
  }

  /// Sets a plain colour. Nil keeps the inherited style.
  public func foregroundColor(_ color: Color?) -> Text {
    color.map { foregroundStyle($0) } ?? self
  }

  /// The modifier nearest to the text wins, as it does on any view.
  private func styled(_ change: @escaping (inout _Environment) -> Void) -> Text {
    var copy = self
    copy.styling.insert(change, at: 0)
    return copy
  }
}
