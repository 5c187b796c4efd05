internal import CDecoders
internal import CGLib
import ReliefGraphics
import ReliefSystem

/// The text of an SVG file, opened in librsvg 2.52 or later.
final class SVGDrawing: Drawing {
  let page: Rect
  /// The box that librsvg lays the document out in.
  private let viewport: Size
  private let svg: gpointer

  /// The page is its width and height, or else its view box, or else whatever holds its ink.
  init(_ text: [UInt8], viewBox: Size?, of file: ArtworkFile) throws(ReliefError) {
    try file.require("librsvg-2.so.2", from: "librsvg2-2", with: "rsvg_handle_get_intrinsic_size_in_pixels")
    svg = try file.open(text) { relief_open_svg($0, &$1) }
    var size = Size.zero
    let own = relief_measure_svg(svg, &size.width, &size.height) ? size : viewBox
    viewport = own ?? Size(width: 512, height: 512)
    let ink = own == nil ? relief_find_svg_ink(svg, viewport.width, viewport.height) : nil
    page =
      ink.map { Rect(origin: [$0.x, $0.y], size: Size(width: $0.width, height: $0.height)) } ?? Rect(size: viewport)
  }

  deinit {
    g_object_unref(svg)
  }

  func draw(in context: OpaquePointer?) throws(ReliefError) {
    try withGError { relief_draw_svg(svg, context, viewport.width, viewport.height, &$0) }
  }

  /// What librsvg paints for one of CSS's names, such as "teal".
  static func color(named name: String) -> UInt32? {
    let swatch = SVGElement("rect", ["width": "1", "height": "1", "fill": name])
    let text = SVGElement("svg", ["fill": "#010203"], children: [swatch]).xml()
    var picture = Picture(width: 1, height: 1, pixels: [0])
    let drawing = try? SVGDrawing(text, viewBox: Size(.one), of: ArtworkFile(text, path: name))
    try? picture.withCairo { try drawing?.draw(in: $0) }
    return picture[0, 0] == 0xFF01_0203 ? nil : picture[0, 0]
  }
}
