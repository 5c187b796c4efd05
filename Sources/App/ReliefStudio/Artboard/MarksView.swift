import ReliefGraphics
import ReliefSystem
import ReliefUI
import ReliefWindow

/// The canvas's frame, the selection's outline and handles, and the guides that a drag has snapped to.
struct MarksView: View {
  let canvas: Rect
  /// Nil for a scene that reflows, which has no frame.
  let frameColor: Color?
  let selection: [Point]?
  /// The outline would then hide a caret at either end of the text.
  let isTyping: Bool
  /// Whether the selection is centred across, and down.
  let guides: [Bool]

  var body: some View {
    Color.clear.overlay(alignment: .topLeading) {
      if let frameColor { outline(canvas.expanded(by: 0.5).corners, color: frameColor, width: 1) }
      if guides[0] { line([canvas.center.x, canvas.min.y], [canvas.center.x, canvas.max.y], color: .pink, width: 1) }
      if guides[1] { line([canvas.min.x, canvas.center.y], [canvas.max.x, canvas.center.y], color: .pink, width: 1) }
      if let selection, selection.allSatisfy({ $0.length < 1e4 }) {
        if !isTyping { outline(selection, color: Theme.accent.opacity(0.7), width: 1.25) }
        ForEach(selection) { corner in
          Circle().fill(.white).padding(1).background(Theme.accent, in: Circle()).frame(width: 10, height: 10)
            .offset(x: corner.x - 5, y: corner.y - 5)
        }
      }
    }
  }

  private func outline(_ corners: [Point], color: Color, width: Double) -> some View {
    ForEach(0..<4) { line(corners[$0], corners[($0 + 1) % 4], color: color, width: width) }
  }

  private func line(_ start: Point, _ end: Point, color: Color, width: Double) -> some View {
    let step = end - start
    return color.frame(width: step.length, height: width).frame(width: 0, height: 0, alignment: .topLeading)
      .offset(y: -width / 2).rotationEffect(.radians(atan2(step.y, step.x))).offset(x: start.x, y: start.y)
  }
}
