import ReliefGraphics
import ReliefRaster
import ReliefSystem

/// One icon of an export, to be seen before it is written.
package struct IconSample: Sendable {
  package let title: String
  package let figure: any Figure
  /// In points.
  package let side: Double
  /// How the platform rounds it, as a share of the side.
  package let cornerRadius: Double
}

extension Export {
  /// A few of the icons that the scene's saved format holds.
  package func iconSamples() throws(ReliefError) -> [IconSample] {
    let artist = try artist(Job(renderer: Renderer(threads: 1), progress: { _ in }, isCancelled: { false }))
    let kinds: [(title: String, style: IconStyle, side: Int)] =
      switch document.export.format {
      case "icns": [("16", .mac, 16), ("32", .mac, 32), ("Larger", .mac, 128)]
      case "ico": [("16", .free, 16), ("32", .free, 32), ("48", .free, 48), ("Larger", .free, 128)]
      default:
        [("16", .free, 16), ("32", .free, 32), ("48", .free, 48), ("iOS", .square, 128), ("Android", .maskable, 128)]
      }
    return try kinds.map { kind throws(ReliefError) in
      IconSample(
        title: kind.title, figure: Pixels(try artist.picture(kind.style, kind.side)),
        side: Double(min(kind.side, 64)),
        cornerRadius: [.square: IconArtist.cornerRadius, .maskable: 0.5][kind.style] ?? 0)
    }
  }
}
