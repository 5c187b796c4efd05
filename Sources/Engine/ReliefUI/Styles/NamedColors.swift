// SwiftUI's colours in their light appearance. They serve as both `Color.blue` and the style `.blue`.
extension ShapeStyle where Self == Color {
  /// sRGB 0, 122, 255.
  public static var blue: Color { Color(levels: [0, 122, 255]) }
  /// sRGB 255, 59, 48.
  public static var red: Color { Color(levels: [255, 59, 48]) }
  /// sRGB 52, 199, 89.
  public static var green: Color { Color(levels: [52, 199, 89]) }
  /// sRGB 255, 149, 0.
  public static var orange: Color { Color(levels: [255, 149, 0]) }
  /// sRGB 255, 204, 0.
  public static var yellow: Color { Color(levels: [255, 204, 0]) }
  /// sRGB 0, 199, 190.
  public static var mint: Color { Color(levels: [0, 199, 190]) }
  /// sRGB 48, 176, 199.
  public static var teal: Color { Color(levels: [48, 176, 199]) }
  /// sRGB 50, 173, 230.
  public static var cyan: Color { Color(levels: [50, 173, 230]) }
  /// sRGB 88, 86, 214.
  public static var indigo: Color { Color(levels: [88, 86, 214]) }
  /// sRGB 175, 82, 222.
  public static var purple: Color { Color(levels: [175, 82, 222]) }
  /// sRGB 255, 45, 85.
  public static var pink: Color { Color(levels: [255, 45, 85]) }
  /// sRGB 162, 132, 94.
  public static var brown: Color { Color(levels: [162, 132, 94]) }
  /// sRGB 142, 142, 147.
  public static var gray: Color { Color(levels: [142, 142, 147]) }
  /// sRGB 0, 0, 0.
  public static var black: Color { Color(levels: [0, 0, 0]) }
  /// sRGB 255, 255, 255.
  public static var white: Color { Color(levels: [255, 255, 255]) }
  /// No colour at all.
  public static var clear: Color { Color(white: 0, opacity: 0) }
  /// The colour of text: black.
  public static var primary: Color { .black }
  /// The colour of less important text: a translucent gray.
  public static var secondary: Color { Color(levels: [60, 60, 67]).opacity(0.6) }
  /// The colour of the least important text.
  public static var tertiary: Color { Color(levels: [60, 60, 67]).opacity(0.3) }
  /// A very faint gray, for fills.
  public static var quaternary: Color { Color(levels: [60, 60, 67]).opacity(0.18) }
  /// The colour of a `Divider`.
  public static var separator: Color { Color(levels: [60, 60, 67]).opacity(0.29) }
  /// The default accent: blue.
  public static var accentColor: Color { .blue }
  /// The same as `accentColor`.
  public static var tint: Color { .accentColor }
}
