import ReliefGraphics
import ReliefSystem
import ReliefUI
import ReliefWindow

/// The part of a long list that is on show. It moves by whole rows, and only those are built.
final class ListWindow {
  private var position: Double = 0
  private var revealed: Int?

  /// Brings a row into view, unless that was the last one asked for and the user has since scrolled away.
  func reveal(_ index: Int?, rows: Int) {
    guard let index, index != exchange(&revealed, with: index) else { return }
    position = position.clamped(to: Double(index - rows + 1)...Double(index))
  }

  func rewind() {
    position = 0
    revealed = nil
  }

  func view(
    _ id: String, count: Int, rows: Int, rowHeight: Double = Theme.rowHeight,
    @ViewBuilder row: @escaping (Int) -> some View
  ) -> some View {
    let last = Double(max(count - rows, 0))
    let height = Double(rows) * rowHeight
    position = position.clamped(to: 0...last)
    let first = Int(position.rounded())
    let thumb = max(height * Double(rows) / Double(max(count, 1)), 20)
    let grip = Hotspot(id: id + "-bar", action: .drag { [self] in position = last * $0.share().y })
    return VStack(spacing: 0) { ForEach(first..<min(first + rows, count), content: row) }
      .padding(.trailing, last > 0 ? 10 : 0)
      .frame(maxWidth: .infinity)
      .frame(height: height, alignment: .top)
      .overlay(alignment: .topTrailing) {
        if last > 0 {
          Capsule().fill(.black.opacity(0.22)).frame(width: 4, height: thumb)
            .padding(.top, (height - thumb) * Double(first) / last)
            .frame(width: 10, height: height, alignment: .topTrailing).region(grip)
        }
      }
      .region(Hotspot(id: id, action: .scroll { [self] in position += $0 / 24 }))
  }
}
