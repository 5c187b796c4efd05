import ReliefSystem
import ReliefText

/// A typeface with its size and weight. The size also sets that of symbols.
public struct Font: Hashable, Sendable {
  /// How heavy the strokes are.
  public struct Weight: Hashable, Sendable {
    let value: Int

    /// A weight on the scale of CSS, from 100 to 900.
    public init(_ value: Int) {
      self.value = value.clamped(to: 100...900)
    }

    /// Weight 100.
    public static let ultraLight: Weight = Weight(100)
    /// Weight 200.
    public static let thin: Weight = Weight(200)
    /// Weight 300.
    public static let light: Weight = Weight(300)
    /// Weight 400.
    public static let regular: Weight = Weight(400)
    /// Weight 500.
    public static let medium: Weight = Weight(500)
    /// Weight 600.
    public static let semibold: Weight = Weight(600)
    /// Weight 700.
    public static let bold: Weight = Weight(700)
    /// Weight 800.
    public static let heavy: Weight = Weight(800)
    /// Weight 900.
    public static let black: Weight = Weight(900)
  }

  /// A kind of typeface.
  public enum Design: Sendable {
    /// Inter, or the system's sans-serif font where that is not installed.
    case `default`
    /// The same as `default`, since Linux has no standard rounded font.
    case rounded
    /// The system's serif font.
    case serif
    /// The system's monospaced font.
    case monospaced
  }

  /// One of the named fonts, such as `title`.
  public typealias TextStyle = Font

  private static let families: [Design: String] = [.serif: "serif", .monospaced: "monospace"]

  private(set) var description: FontDescription

  /// The standard font of a design.
  public static func system(size: Double, weight: Weight = .regular, design: Design = .default) -> Font {
    Font(description: FontDescription(size: size.asLength, weight: weight.value)).designed(design)
  }

  /// The standard font of a design, in one of the named sizes.
  public static func system(_ style: TextStyle, design: Design? = nil, weight: Weight? = nil) -> Font {
    style.weight(weight ?? Weight(style.description.weight)).designed(design ?? .default)
  }

  /// The same as `custom(_:size:)`, since the sizes never change with the user's settings.
  public static func custom(_ name: String, size: Double, relativeTo style: TextStyle) -> Font {
    custom(name, size: size)
  }

  /// The same as `custom(_:size:)`.
  public static func custom(_ name: String, fixedSize: Double) -> Font {
    custom(name, size: fixedSize)
  }

  /// A system font in the monospaced design.
  public func monospaced() -> Font {
    designed(.monospaced)
  }

  /// A custom font stays as it is.
  func designed(_ design: Design) -> Font {
    guard description.family.map(Self.families.values.contains) ?? true else { return self }
    var copy = self
    copy.description.family = Self.families[design]
    return copy
  }

  /// An installed family, the full name of a face, or the path of a font file. An unknown name is an error when the
  /// view is drawn.
  public static func custom(_ name: String, size: Double) -> Font {
    Font(description: FontDescription(family: name, size: size.asLength))
  }

  /// This font in another weight.
  public func weight(_ weight: Weight) -> Font {
    var copy = self
    copy.description.weight = weight.value
    return copy
  }

  /// This font in bold.
  public func bold() -> Font {
    weight(.bold)
  }

  /// This font in italics. A family that has none is slanted.
  public func italic() -> Font {
    var copy = self
    copy.description.isItalic = true
    return copy
  }

  /// 34 points.
  public static let largeTitle: Font = .system(size: 34)
  /// 28 points.
  public static let title: Font = .system(size: 28)
  /// 22 points.
  public static let title2: Font = .system(size: 22)
  /// 20 points.
  public static let title3: Font = .system(size: 20)
  /// 17 points, semibold.
  public static let headline: Font = .system(size: 17, weight: .semibold)
  /// 17 points.
  public static let body: Font = .system(size: 17)
  /// 16 points.
  public static let callout: Font = .system(size: 16)
  /// 15 points.
  public static let subheadline: Font = .system(size: 15)
  /// 13 points.
  public static let footnote: Font = .system(size: 13)
  /// 12 points.
  public static let caption: Font = .system(size: 12)
  /// 11 points.
  public static let caption2: Font = .system(size: 11)
}
