import ReliefGraphics
import ReliefImage
import ReliefSystem
import ReliefUI

/// A picture that covers the page, and stays still.
package enum Wallpaper: Equatable, Sendable {
  case file(String)
  /// Bands of colour, which give glass something to bend.
  case waves

  package var file: String? { if case .file(let path) = self { path } else { nil } }

  var view: AnyView {
    guard let file else { return AnyView(Waves()) }
    return AnyView(Image(path: file, mask: .alpha).resizable().scaledToFill().foregroundStyle(.original))
  }
}

extension Codec<Wallpaper> {
  static let wallpaper: Codec = Codec<String>.name.map({ $0 == "waves" ? .waves : .file($0) }) {
    $0.file.map { $0 == "waves" ? "./waves" : $0 } ?? "waves"
  }
}

private struct Waves: View {
  private static let colors: [UInt32] = [0x10249C, 0x5A1FB8, 0xC81F7E, 0xFF8A3D]

  var body: some View {
    ZStack {
      LinearGradient(
        colors: Self.colors.map { SceneColor(rgb: $0).color }, startPoint: .topLeading, endPoint: .bottomTrailing)
      PathView { Self.bands(in: $0, from: 0, to: 0.5) }.foregroundStyle(
        Color(red: 0.08, green: 0, blue: 0.3, opacity: 0.2))
      PathView { Self.bands(in: $0, from: 0.25, to: 0.75) }.foregroundStyle(.white.opacity(0.09))
    }
  }

  /// Stripes that slant across the page. Each runs between two shares of the way to the next.
  private static func bands(in size: Size, from: Double, to: Double) -> Path {
    func line(_ place: Double) -> [Point] {
      (0...96).map { Double($0) / 96 }.map { x in
        Point(x, (place / 3.4 - 0.55 * x + 0.09 * sin(6.5 * x + 0.9 * place)).clamped(to: 0...1)) * size.diagonal
      }
    }
    let bands = (-1...6).map {
      Contour(through: line(Double($0) + from) + line(Double($0) + to).reversed(), isClosed: true)
    }
    return Path(bands, fillRule: .nonZero)
  }
}
