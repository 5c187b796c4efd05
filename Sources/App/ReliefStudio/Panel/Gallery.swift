import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// The selection in every look, beside the canvas.
struct Gallery: View {
  private static let titleHeight: Double = 40
  private static let pitch: Point = Thumbnail.look(.standard).size.diagonal + [10, 23]

  let state: StudioState
  let controls: ControlState
  let window: Size

  private static func columns(in window: Size) -> Int { window.width < 1100 ? 1 : window.width < 1700 ? 2 : 3 }
  static func width(in window: Size) -> Double { Double(columns(in: window)) * pitch.x + 20 }

  var body: some View {
    let looks = Look.allCases
    let columns = Self.columns(in: window)
    let count = (looks.count + columns - 1) / columns
    let rows = Int(saturating: (window.height - Self.titleHeight) / Self.pitch.y).clamped(to: 1...count)
    let current = state.editor.style.look.flatMap(looks.firstIndex)
    VStack(spacing: 0) {
      Text("Choose a look").font(.system(size: 14, weight: .semibold)).fixedSize().padding(.leading, 15)
        .frame(maxWidth: .infinity, alignment: .leading).frame(height: Self.titleHeight)
      controls.list(.gallery, count: count, rows: rows, rowHeight: Self.pitch.y, current: current.map { $0 / columns })
      {
        row in
        HStack(spacing: 0) {
          ForEach(Array(looks[(row * columns)...].prefix(columns))) {
            tile($0, current: current).frame(width: Self.pitch.x, height: Self.pitch.y)
          }
        }
        .frame(maxWidth: .infinity, alignment: .leading)
      }
      .padding(.leading, 8).padding(.trailing, 2)
    }
    .frame(width: Self.width(in: window), height: window.height, alignment: .top)
    .region(Hotspot(id: .look))
    .background(Color.white.shadow(.drop(color: .black.opacity(0.16), radius: 7)))
  }

  private func tile(_ look: Look, current: Int?) -> some View {
    var hotspot = Hotspot(.look, Choice(look, look.title, look.summary), current: state.editor.style.look) {
      .edit(.look($0))
    }
    // The arrows go on to looks that are scrolled out of sight.
    hotspot.nudge = { .edit(.look(Look.allCases[((current ?? -1) + $0).clamped(to: 0...Look.allCases.count - 1)])) }
    return controls.tile(hotspot, look.title, picture: state.thumbnails[.look(look)], size: Thumbnail.look(look).size)
  }
}
