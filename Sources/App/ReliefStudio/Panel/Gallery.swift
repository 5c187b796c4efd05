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
    let room = window.height - Self.titleHeight
    // The foot of the window cuts through a row, which shows that more follow.
    let rows = max((room / Self.pitch.y - 0.5).rounded(.down), 0) + 0.5
    let pitch = Double(count) * Self.pitch.y > room ? max(room / rows, Self.pitch.y) : Self.pitch.y
    let marked = looks.first { controls.isMarked(.look.item($0)) } ?? state.editor.style.look
    let top = marked.flatMap(looks.firstIndex).map { Double($0 / columns) * pitch }
    controls.scrollView(.gallery, height: room, length: Double(count) * pitch, showing: top.map { $0...$0 + pitch }) {
      VStack(alignment: .leading, spacing: 0) {
        TileGrid(items: looks, columns: columns, spacing: 0) { tile($0).frame(width: Self.pitch.x, height: pitch - 3) }
      }
      .padding(.trailing, 4)
    }
    .padding(.top, Self.titleHeight)
    .overlay(alignment: .top) {
      Text("Choose a look").font(.system(size: 14, weight: .semibold)).fixedSize().padding(.leading, 15)
        .frame(maxWidth: .infinity, alignment: .leading).frame(height: Self.titleHeight)
        .background(.white).region(Hotspot(id: .look))
    }
    .frame(width: Self.width(in: window), height: window.height)
    .background(Color.white.shadow(.drop(color: .black.opacity(0.16), radius: 7)))
  }

  private func tile(_ look: Look) -> some View {
    let choice = Choice(look, look.title, look.summary)
    let hotspot = Hotspot(.look, choice, current: state.editor.style.look) { .edit(.look($0)) }
    return controls.tile(hotspot, look.title, picture: state.thumbnails[.look(look)], size: Thumbnail.look(look).size)
  }
}
