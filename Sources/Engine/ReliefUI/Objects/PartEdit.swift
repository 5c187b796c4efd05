import ReliefGraphics
import ReliefParts

/// A change to one part of some artwork: a region of one colour, or a letter.
public struct PartEdit: Hashable, Sendable {
  package var point: UnitPoint
  package var fill: Color?
  package var lift: Int
  package var isHidden: Bool

  /// A change to whichever part is at a point.
  /// - Parameters:
  ///   - point: Of the view's frame.
  ///   - fill: In place of its own colour.
  ///   - lift: By how many levels it is raised, or sunk if negative. In one material, a sunk part is left uncut.
  ///   - hidden: Whether it gives way to what it lies on.
  public init(at point: UnitPoint, fill: Color? = nil, lift: Int = 0, hidden: Bool = false) {
    (self.point, self.fill, self.lift, isHidden) = (point, fill, lift, hidden)
  }
}

extension View {
  /// Changes some parts of a solid or an object. Of two changes to one part, the later counts.
  public func parts(_ edits: [PartEdit]) -> some View {
    effect { frame, canvas, draw in
      let before = canvas.partEdits
      // An object is shaped once all of its artwork has been drawn, each piece where it was moved to.
      let shift = canvas.isRecordingArtwork ? (canvas.stacking?.offset ?? .zero) / canvas.scale : .zero
      canvas.partEdits += edits.map {
        ($0.point.place(in: frame) + shift, Parts.Edit(color: $0.fill?.rgba, lift: $0.lift, isHidden: $0.isHidden))
      }
      draw(&canvas)
      if !canvas.isRecordingArtwork { canvas.partEdits = before }
    }
  }
}

extension Layer {
  /// Its shape taken apart, and the layer's pixels in one of the shaping's.
  package var shaping: (shaping: Shaping, scale: Point)? {
    var (own, scale) = (shape, Point.one)
    if case .figure(let reference, let size) = shape { (own, scale) = (.figure(reference, scale: .one), size) }
    return Shaping.of([Solid(Layer(own, paint: .original)).source(at: .zero)]).map { ($0, scale / $0.zoom) }
  }
}
