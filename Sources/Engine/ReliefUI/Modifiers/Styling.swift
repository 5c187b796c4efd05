extension View {
  /// Sets the fill and shadows of the shapes, text and images inside. Each takes the style over its own box.
  public func foregroundStyle(_ style: some ShapeStyle) -> some View {
    Styled(content: self) { $0.style = style._style.resolved(in: $0.style) }
  }

  /// Sets the foreground style to a plain colour. Nil keeps the inherited style.
  @_disfavoredOverload
  public func foregroundColor(_ color: Color?) -> some View {
    Styled(content: self) { $0.style = color?._style ?? $0.style }
  }

  /// Sets the foreground style to a plain colour.
  public func foregroundColor(_ color: Color) -> some View {
    foregroundStyle(color)
  }

  /// Sets the font. Nil is the default one.
  @_disfavoredOverload
  public func font(_ font: Font?) -> some View {
    self.font(font ?? .body)
  }

  /// Sets the font of the text inside, and with it the size of symbols.
  public func font(_ font: Font) -> some View {
    Styled(content: self) { $0.font = font }
  }

  /// Sets the design of the system fonts inside.
  public func fontDesign(_ design: Font.Design?) -> some View {
    Styled(content: self) { $0.fontDesign = design }
  }

  /// Shows the text inside in capitals or in small letters. Nil shows it as written.
  public func textCase(_ textCase: Text.Case?) -> some View {
    Styled(content: self) { $0.textCase = textCase }
  }

  /// Sets the size of the symbols inside, beside their font.
  public func imageScale(_ scale: Image.Scale) -> some View {
    Styled(content: self) { $0.symbolScale = scale }
  }

  /// Sets the weight of the text inside, whatever its font.
  public func fontWeight(_ weight: Font.Weight?) -> some View {
    Styled(content: self) { $0.fontWeight = weight }
  }

  /// Makes the text inside bold.
  public func bold() -> some View {
    fontWeight(.bold)
  }

  /// Sets the text inside in italics, whatever its font.
  public func italic(_ isActive: Bool = true) -> some View {
    Styled(content: self) { $0.isItalic = isActive }
  }

  /// Adds points between the letters of the text inside, and parts its ligatures.
  public func tracking(_ tracking: Double) -> some View {
    Styled(content: self) { $0.tracking = tracking }
  }

  /// The same as `tracking(_:)`.
  public func kerning(_ kerning: Double) -> some View {
    tracking(kerning)
  }

  /// Adds points between the lines of the text inside.
  public func lineSpacing(_ lineSpacing: Double) -> some View {
    Styled(content: self) { $0.lineSpacing = lineSpacing }
  }

  /// Sets how the lines of the text inside line up.
  public func multilineTextAlignment(_ alignment: TextAlignment) -> some View {
    Styled(content: self) { $0.textAlignment = alignment }
  }
}
