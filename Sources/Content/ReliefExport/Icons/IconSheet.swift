import ReliefGraphics
import ReliefRaster
import ReliefSystem
import ReliefUI

extension IconArtist {
  /// Each kind of icon as its platform shows it, on light and on dark.
  func sheet(drawnBy renderer: Renderer) throws(ReliefError) -> Picture {
    func icon(_ style: IconStyle, _ side: Int, zoom: Double = 1) throws(ReliefError) -> some View {
      Image(Pixels(try picture(style, side))).resizable().frame(width: Double(side) * zoom, height: Double(side) * zoom)
    }
    func round(_ view: some View, _ side: Double) -> AnyView {
      AnyView(view.frame(width: side, height: side).clipShape(Circle()))
    }
    let small = try [16, 24, 32, 48].map { side throws(ReliefError) in AnyView(try icon(.free, side)) }
    let layers = try icon(.background, 216).overlay(icon(.foreground, 216))
    let themed = Color(levels: [208, 228, 255]).overlay(try icon(.monochrome, 216))
    let cells: [(title: String, view: AnyView)] = try [
      ("16, enlarged", AnyView(icon(.free, 16, zoom: 8))), ("16, 24, 32 and 48", AnyView(HStack { AnyView(small) })),
      ("Web, Linux and Windows", AnyView(icon(.free, 192))), ("macOS", AnyView(icon(.mac, 256))),
      ("iOS", AnyView(icon(.square, 180).clipShape(RoundedRectangle(cornerRadius: 40, style: .continuous)))),
      ("Maskable", round(icon(.maskable, 160), 160)), ("Android", round(layers, 144)), ("Themed", round(themed, 144)),
    ]
    let pixels = PixelSize(width: 1_680, height: 680)
    let page = Page(size: Size(pixels.diagonal)) {
      VStack(spacing: 0) {
        ForEach([Color(white: 0.95), Color(white: 0.12)]) { ground in
          HStack(spacing: 32) {
            ForEach(cells) { cell in
              VStack(spacing: 4) {
                cell.view.foregroundStyle(AnyShapeStyle.original).frame(height: 256)
                Text(cell.title).font(.subheadline).foregroundStyle(Color(white: 0.5))
              }
            }
          }
          .frame(width: 1_680, height: 340).background(ground)
        }
      }
    }
    return renderer.picture(of: try page.compose(pose: .rest, pixels: pixels).list)
  }
}
