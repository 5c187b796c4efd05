import ReliefGraphics
import ReliefSystem
import ReliefUI
import ReliefWindow

extension ControlState {
  /// The part of a long list that is on show. It moves by whole rows, and only those are built.
  /// - Parameter current: The index of a row to bring into view, whenever it changes.
  func list(
    _ id: ControlID, count: Int, rows: Int, rowHeight: Double = Theme.rowHeight, current: Int? = nil,
    @ViewBuilder row: @escaping (Int) -> some View
  ) -> some View {
    let height = Double(rows) * rowHeight
    let limit = Double(max(count - rows, 0)) * rowHeight
    let first = Int((offsets[id, default: 0].clamped(to: 0...limit) / rowHeight).rounded())
    let part = current.map { Double($0) * rowHeight...Double($0 + 1) * rowHeight }
    return VStack(spacing: 0) { ForEach(first..<min(first + rows, count), content: row) }
      .padding(.trailing, limit > 0 ? 10 : 0)
      .frame(maxWidth: .infinity)
      .frame(height: height, alignment: .top)
      .overlay(alignment: .topTrailing) { scrollbar(id, height: height, limit: limit).padding(.trailing, -4) }
      .region(Hotspot(id: id, behavior: .scroll(limit: limit, shows: part)))
  }

  /// The content is laid out behind an empty opening, so that what comes later covers what scrolls past it.
  /// - Parameter part: Brought into view whenever it changes.
  func scrollView(
    _ id: ControlID, height: Double, length: Double, showing part: ClosedRange<Double>? = nil,
    content: () -> some View
  ) -> some View {
    let limit = max(length - height, 0)
    let moved = content().padding(.top, -offsets[id, default: 0]).frame(
      minHeight: 0, maxHeight: .infinity, alignment: .top)
    return Color.clear.region(Hotspot(id: id, behavior: .scroll(limit: limit, shows: part)))
      .overlay(alignment: .top) { moved }
      .overlay(alignment: .topTrailing) { scrollbar(id, height: height, limit: limit) }
  }

  @ViewBuilder private func scrollbar(_ id: ControlID, height: Double, limit: Double) -> some View {
    let length = max(height * height / (height + limit), 28)
    let offset = offsets[id, default: 0].clamped(to: 0...limit)
    let drag = Hotspot.Behavior.drag { drag, state in
      state.offsets[id] = (offset + (drag.point.y - drag.start.y) * limit / (height - length)).clamped(to: 0...limit)
      return nil
    }
    if limit > 10 && length < height {
      Capsule().fill(.black.opacity(0.25)).padding(4).frame(width: 13, height: length)
        .region(Hotspot(id: id[.bar], behavior: drag)).padding(.top, (height - length) * offset / limit)
    }
  }
}
