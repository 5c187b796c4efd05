import ReliefGraphics
import ReliefScene
import ReliefSystem

/// Gives the logos of a batch one canvas, on which they all look equally large.
package struct Lineup: Sendable {
  /// One logo, in its own points.
  package struct Member: Sendable {
    fileprivate let canvas: Point
    fileprivate let visualSize: Double

    /// Nil for anything but a picture or a loop of a lone logo, whose canvas follows it.
    package init?(_ export: Export) {
      let document = export.document
      guard [.picture, .loop].contains(export.format?.kind), document.layout.canvas == .fit,
        document.content.firstArtwork == [], let size = document.size, let footprint = try? Footprint(of: document)
      else { return nil }
      canvas = size.diagonal
      // One long, thin logo must not make all the others tiny.
      visualSize = max(footprint.visualSize, footprint.length / 4)
    }
  }

  /// In visual sizes.
  private let canvas: Point
  /// That of the logo which is drawn at its own scale. The others are drawn smaller.
  private let visualSize: Double

  package init?(_ members: [Member]) {
    guard members.count > 1, let least = members.map(\.visualSize).min() else { return nil }
    canvas = members.reduce(.zero) { pointwiseMax($0, $1.canvas / $1.visualSize) }
    visualSize = least
  }

  package func place(_ member: Member, in export: inout Export) {
    export.document.size = Size(canvas * member.visualSize)
    guard export.size == nil, export.scale != nil || export.document.export.width == nil else { return }
    export.size = PixelSize(covering: canvas * visualSize * (export.scale ?? 1))
  }
}
