internal import CCairo
import ReliefGraphics
import ReliefSystem

/// The colours along a gradient in a COLRv1 font. Each way of painting with it reads its own fields, and fills the clip.
struct ColorLine {
  /// Straight red, green, blue and alpha.
  private typealias Color = SIMD4<Double>

  /// From 0 to 1, as cairo needs them.
  private let stops: [(offset: Double, color: Color)]
  /// Where the first and the last of them lie in the font's own terms.
  private let first: Double
  private let last: Double
  private let extend: cairo_extend_t

  init(_ fields: ColorTable.Fields, isVariable: Bool, in table: ColorTable) {
    var line = fields
    extend = [1: CAIRO_EXTEND_REPEAT, 2: CAIRO_EXTEND_REFLECT][line.number(1)] ?? CAIRO_EXTEND_PAD
    let given = (0..<line.number(2)).map { index in
      var stop = line.field(at: 3 + index * (isVariable ? 10 : 6))
      let (offset, color) = (stop.fraction(), table.color(from: &stop))
      return (offset: offset, color: Color(color.rgb, color.alpha))
    }.sorted { $0.offset < $1.offset }
    let start = given.first?.offset ?? 0
    let length = max((given.last?.offset ?? 0) - start, 1e-4)
    stops = given.map { (($0.offset - start) / length, $0.color) }
    first = start
    last = start + length
  }

  func paintLinear(_ context: OpaquePointer?, _ paint: inout ColorTable.Fields) {
    let (origin, towards, third) = (paint.point(), paint.point(), paint.point())
    // Colours are the same along the direction of the third point.
    let across = Point(origin.y - third.y, third.x - origin.x) / max((third - origin).length, 1e-9)
    let step = across * ((towards - origin) * across).sum()
    let (start, end) = (origin + step * first, origin + step * last)
    fill(context, through: cairo_pattern_create_linear(start.x, start.y, end.x, end.y))
  }

  func paintRadial(_ context: OpaquePointer?, _ paint: inout ColorTable.Fields) {
    let (inner, outer) = (SIMD3(paint.point(), Double(paint.number(2))), SIMD3(paint.point(), Double(paint.number(2))))
    let (start, end) = (inner.mixed(with: outer, by: first), inner.mixed(with: outer, by: last))
    fill(context, through: cairo_pattern_create_radial(start.x, start.y, start.z, end.x, end.y, end.z))
  }

  /// cairo has no such gradient, so it is a fan of flat wedges, which leave no seams while they are not antialiased.
  func paintSweep(_ context: OpaquePointer?, _ paint: inout ColorTable.Fields) {
    // The font stores half turns, less one.
    let (center, start, end) = (paint.point(), (paint.fraction() + 1) / 2, (paint.fraction() + 1) / 2)
    let count = 720.0
    cairo_set_antialias(context, CAIRO_ANTIALIAS_NONE)
    for wedge in stride(from: 0, to: count, by: 1) {
      let color = color(at: ((wedge + 0.5) / count - start) / (end - start))
      cairo_set_source_rgba(context, color.x, color.y, color.z, color.w)
      cairo_move_to(context, center.x, center.y)
      for angle in [wedge, wedge + 1].map({ 2 * .pi * $0 / count }) {
        cairo_line_to(context, center.x + 8192 * cos(angle), center.y + 8192 * sin(angle))
      }
      cairo_fill(context)
    }
  }

  private func fill(_ context: OpaquePointer?, through pattern: OpaquePointer?) {
    for (offset, color) in stops {
      cairo_pattern_add_color_stop_rgba(pattern, offset, color.x, color.y, color.z, color.w)
    }
    cairo_pattern_set_extend(pattern, extend)
    cairo_set_source(context, pattern)
    cairo_pattern_destroy(pattern)
    cairo_paint(context)
  }

  private func color(at place: Double) -> Color {
    var offset = (place - first) / (last - first)
    if extend == CAIRO_EXTEND_REPEAT { offset -= floor(offset) }
    if extend == CAIRO_EXTEND_REFLECT { offset = abs(remainder(offset, 2)) }
    guard let next = stops.firstIndex(where: { $0.offset > offset }) else { return stops.last?.color ?? .zero }
    guard next > 0 else { return stops[0].color }
    let (before, after) = (stops[next - 1], stops[next])
    return before.color.mixed(with: after.color, by: (offset - before.offset) / (after.offset - before.offset))
  }
}
