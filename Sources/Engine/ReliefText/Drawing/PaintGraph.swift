internal import CCairo
import ReliefGraphics
import ReliefSystem

/// Draws the glyphs of a COLRv1 font, each of which is a graph of clips, gradients, transforms and blends. SDL2_ttf
/// leaves such a glyph blank. A variable font's graphs are drawn as they are at its default.
struct PaintGraph {
  /// In the order of the table's composite modes.
  private static let operators: [cairo_operator_t] = [
    CAIRO_OPERATOR_CLEAR, CAIRO_OPERATOR_SOURCE, CAIRO_OPERATOR_DEST, CAIRO_OPERATOR_OVER, CAIRO_OPERATOR_DEST_OVER,
    CAIRO_OPERATOR_IN, CAIRO_OPERATOR_DEST_IN, CAIRO_OPERATOR_OUT, CAIRO_OPERATOR_DEST_OUT, CAIRO_OPERATOR_ATOP,
    CAIRO_OPERATOR_DEST_ATOP, CAIRO_OPERATOR_XOR, CAIRO_OPERATOR_ADD, CAIRO_OPERATOR_SCREEN, CAIRO_OPERATOR_OVERLAY,
    CAIRO_OPERATOR_DARKEN, CAIRO_OPERATOR_LIGHTEN, CAIRO_OPERATOR_COLOR_DODGE, CAIRO_OPERATOR_COLOR_BURN,
    CAIRO_OPERATOR_HARD_LIGHT, CAIRO_OPERATOR_SOFT_LIGHT, CAIRO_OPERATOR_DIFFERENCE, CAIRO_OPERATOR_EXCLUSION,
    CAIRO_OPERATOR_MULTIPLY, CAIRO_OPERATOR_HSL_HUE, CAIRO_OPERATOR_HSL_SATURATION, CAIRO_OPERATOR_HSL_COLOR,
    CAIRO_OPERATOR_HSL_LUMINOSITY,
  ]

  /// In font units, with y pointing up.
  private let context: OpaquePointer?
  private let table: ColorTable
  private let outline: (Int) -> Path
  /// A damaged graph may loop.
  private var stepsLeft: Int = 20_000

  init(_ table: ColorTable, in context: OpaquePointer?, outline: @escaping (Int) -> Path) {
    self.table = table
    self.context = context
    self.outline = outline
  }

  /// A glyph that has no colours is black.
  mutating func draw(glyph: Int, depth: Int = 0) {
    guard let root = table.root(of: glyph) else {
      trace(glyph)
      return cairo_fill(context)
    }
    if let box = table.clip(of: glyph) {
      cairo_rectangle(context, box.min.x, box.min.y, box.size.width, box.size.height)
      cairo_clip(context)
    }
    draw(root, depth: depth)
  }

  /// The formats are numbered as in the OpenType standard, where an odd one is mostly the variable form of the last.
  private mutating func draw(_ node: ColorTable.Fields?, depth: Int) {
    stepsLeft -= 1
    guard var paint = node, depth < 64, stepsLeft > 0 else { return }
    cairo_save(context)
    defer { cairo_restore(context) }
    switch paint.number(1) {
    case 1:
      let (count, first) = (paint.number(1), paint.number(4))
      for index in first..<first + count { draw(table.layer(index), depth: depth + 1) }
    case 2, 3:
      let color = table.color(from: &paint)
      cairo_set_source_rgba(context, color.red, color.green, color.blue, color.alpha)
      cairo_paint(context)
    case let format where (4...9).contains(format):
      guard let stops = paint.link() else { return }
      let line = ColorLine(stops, isVariable: format % 2 == 1, in: table)
      (format < 6 ? line.paintLinear : format < 8 ? line.paintRadial : line.paintSweep)(context, &paint)
    case 10:
      let inner = paint.link()
      trace(paint.number(2))
      cairo_clip(context)
      draw(inner, depth: depth + 1)
    case 11:
      draw(glyph: paint.number(2), depth: depth + 1)
    case let format where (12...31).contains(format):
      let inner = paint.link()
      var matrix = Self.transform(format & ~1, from: &paint)
      // cairo would give up on the whole picture.
      guard matrix.xx * matrix.yy != matrix.xy * matrix.yx else { return }
      cairo_transform(context, &matrix)
      draw(inner, depth: depth + 1)
    case 32:
      let (source, mode, under) = (paint.link(), paint.number(1), paint.link())
      cairo_push_group(context)
      draw(under, depth: depth + 1)
      cairo_push_group(context)
      draw(source, depth: depth + 1)
      paintGroup(by: mode < Self.operators.count ? Self.operators[mode] : CAIRO_OPERATOR_CLEAR)
      paintGroup(by: CAIRO_OPERATOR_OVER)
    default: break
    }
  }

  private func paintGroup(by blend: cairo_operator_t) {
    cairo_pop_group_to_source(context)
    cairo_set_operator(context, blend)
    cairo_paint(context)
  }

  private func trace(_ glyph: Int) {
    for element in outline(glyph).elements {
      switch element {
      case .move(let point): cairo_move_to(context, point.x, point.y)
      case .line(let point): cairo_line_to(context, point.x, point.y)
      case .curve(let point, let a, let b): cairo_curve_to(context, a.x, a.y, b.x, b.y, point.x, point.y)
      }
    }
  }

  private static func transform(_ format: Int, from paint: inout ColorTable.Fields) -> cairo_matrix_t {
    // Where the two axes and the origin go.
    var (x, y, origin) = (Point(1, 0), Point(0, 1), Point.zero)
    switch format {
    case 12:
      var affine = paint.link()
      let points = (0..<3).map { _ in Point(affine?.longFraction() ?? 0, affine?.longFraction() ?? 0) }
      (x, y, origin) = (points[0], points[1], points[2])
    case 14: origin = paint.point()
    case 16...22:
      x.x = paint.fraction()
      y.y = format < 20 ? paint.fraction() : x.x
    case 24, 26:
      let angle = paint.fraction() * .pi
      (x, y) = (Point(cos(angle), sin(angle)), Point(-sin(angle), cos(angle)))
    default:
      y.x = -tan(paint.fraction() * .pi)
      x.y = tan(paint.fraction() * .pi)
    }
    if [18, 22, 26, 30].contains(format) {
      let center = paint.point()
      origin = center - x * center.x - y * center.y
    }
    return cairo_matrix_t(xx: x.x, yx: x.y, xy: y.x, yy: y.y, x0: origin.x, y0: origin.y)
  }
}
