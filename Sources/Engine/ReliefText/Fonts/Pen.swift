internal import CHarfBuzz
import ReliefGraphics

/// Collects the outlines of glyphs from HarfBuzz, which turns quadratic curves into cubic ones for it.
final class Pen {
  private(set) var path: Path = Path()
  private let scale: Point
  private var origin: Point = .zero

  nonisolated(unsafe) private static let callbacks: OpaquePointer? = {
    let callbacks = hb_draw_funcs_create()
    let move: hb_draw_move_to_func_t = { _, pen, _, x, y, _ in Pen.add(to: pen) { .move(to: $0(x, y)) } }
    let line: hb_draw_line_to_func_t = { _, pen, _, x, y, _ in Pen.add(to: pen) { .line(to: $0(x, y)) } }
    let curve: hb_draw_cubic_to_func_t = { _, pen, _, x1, y1, x2, y2, x, y, _ in
      Pen.add(to: pen) { .curve(to: $0(x, y), control1: $0(x1, y1), control2: $0(x2, y2)) }
    }
    hb_draw_funcs_set_move_to_func(callbacks, move, nil, nil)
    hb_draw_funcs_set_line_to_func(callbacks, line, nil, nil)
    hb_draw_funcs_set_cubic_to_func(callbacks, curve, nil, nil)
    return callbacks
  }()

  init(scale: Point) {
    self.scale = scale
  }

  func draw(_ glyph: hb_codepoint_t, of font: OpaquePointer?, at origin: Point) {
    self.origin = origin
    hb_font_draw_glyph(font, glyph, Self.callbacks, Unmanaged.passUnretained(self).toOpaque())
  }

  private static func add(to pointer: UnsafeMutableRawPointer?, element: ((Float, Float) -> Point) -> Path.Element) {
    guard let pointer else { return }
    let pen = Unmanaged<Pen>.fromOpaque(pointer).takeUnretainedValue()
    pen.path.elements.append(element { pen.origin + Point(Double($0), Double($1)) * pen.scale })
  }
}
