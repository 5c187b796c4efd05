internal import CHarfBuzz
import ReliefGraphics
import ReliefSystem

/// A face opened in HarfBuzz, which gives the metrics and outlines of words in layout units.
///
/// FreeType reads the file, as it does for SDL2_ttf. So the two agree, and WOFF and Type 1 fonts open too.
final class Shaper {
  nonisolated(unsafe) private static let freeType: FT_Library? = {
    var library: FT_Library?
    FT_Init_FreeType(&library)
    return library
  }()

  private static let withoutLigatures: [hb_feature_t] = ["liga", "clig"].map { (name: String) in
    hb_feature_t(tag: hb_tag_from_string(name, -1), value: 0, start: 0, end: .max)
  }

  let file: FontFile
  private let font: OpaquePointer?
  /// Turns HarfBuzz's 64ths of a pixel, with y pointing up, into layout units.
  private let scale: Point
  private let isBitmap: Bool

  init(_ face: Face) throws(ReliefError) {
    file = try FontFile(face.path)
    var opened: FT_Face?
    var status =
      file.bytes.map { [file] in FT_New_Memory_Face(Self.freeType, $0, file.count, face.index, &opened) }
      ?? FT_New_Face(Self.freeType, face.path, face.index, &opened)
    defer { FT_Done_Face(opened) }
    if status == 0 {
      status =
        face.fixedSize == nil ? FT_Set_Pixel_Sizes(opened, 0, FT_UInt(Word.unitsPerEm)) : FT_Select_Size(opened, 0)
    }
    guard status == 0 else {
      throw ReliefError(file: face.path, "this font is damaged", fix: "Choose another, or reinstall it.")
    }
    isBitmap = face.fixedSize != nil
    font = hb_ft_font_create_referenced(opened)
    scale = Point(1, -1) / 64 * (face.fixedSize.map { Double(Word.unitsPerEm) / $0 } ?? 1)
  }

  deinit {
    hb_font_destroy(font)
  }

  func metrics(of word: Word) -> Word.Metrics {
    let shaped = shape(word)
    var extents = hb_font_extents_t()
    hb_font_get_h_extents(font, &extents)
    let top = point(0, extents.ascender).rounded(.down)
    let bottom = Point(shaped.advance, point(0, extents.descender).y).rounded(.down)
    let box = Rect(around: [top, bottom] + shaped.glyphs.flatMap(inkCorners).map(word.style.sheared))
    let isPlain = box.min == top && !shaped.hasOffsets && word.style.tracking == 0 && !word.style.isSlanted
    return Word.Metrics(advance: max(Int(saturating: shaped.advance), 0), box: box, isPlain: isPlain)
  }

  /// The origin is the start of the baseline.
  func outline(of word: Word) -> Path {
    let pen = Pen(scale: scale)
    for glyph in shape(word).glyphs { pen.draw(glyph.id, of: font, at: glyph.origin) }
    return pen.path.mapPoints(word.style.sheared)
  }

  private typealias Glyph = (id: hb_codepoint_t, origin: Point)

  private func shape(_ word: Word) -> (glyphs: [Glyph], advance: Double, hasOffsets: Bool) {
    let buffer = hb_buffer_create()
    defer { hb_buffer_destroy(buffer) }
    hb_buffer_set_direction(buffer, word.style.isRightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR)
    hb_buffer_set_script(buffer, hb_script_from_string(word.style.script, -1))
    hb_buffer_add_utf8(buffer, word.text, -1, 0, -1)
    // A ligature would hold its letters together among spaced ones.
    let features = word.style.tracking == 0 ? [] : Self.withoutLigatures
    hb_shape(font, buffer, features, UInt32(features.count))

    let count = Int(hb_buffer_get_length(buffer))
    let infos = UnsafeBufferPointer(start: hb_buffer_get_glyph_infos(buffer, nil), count: count)
    let positions = UnsafeBufferPointer(start: hb_buffer_get_glyph_positions(buffer, nil), count: count)
    var glyphs: [Glyph] = []
    var pen = Point.zero
    var clusterStart = 0.0
    // Letters that join are never parted.
    let isCursive = word.style.tracking != 0 && word.text.unicodeScalars.contains(where: \.joinsNext)
    for (index, position) in positions.enumerated() {
      glyphs.append((infos[index].codepoint, pen + point(position.x_offset, position.y_offset)))
      // A bitmap advances by whole pixels of its own.
      pen += point(isBitmap ? (position.x_advance &+ 32) & ~63 : position.x_advance, position.y_advance)
      let endsCluster = index == count - 1 || !isCursive && infos[index + 1].cluster != infos[index].cluster
      if endsCluster && pen.x > clusterStart {
        pen.x += Double(word.style.tracking)
        clusterStart = pen.x
      }
    }
    return (glyphs, pen.x, positions.contains { $0.x_offset != 0 || $0.y_offset != 0 })
  }

  private func inkCorners(of glyph: Glyph) -> [Point] {
    var ink = hb_glyph_extents_t()
    hb_font_get_glyph_extents(font, glyph.id, &ink)
    let corner = glyph.origin + point(ink.x_bearing, ink.y_bearing)
    return [corner, corner + point(ink.width, 0), corner + point(0, ink.height), corner + point(ink.width, ink.height)]
  }

  private func point(_ x: hb_position_t, _ y: hb_position_t) -> Point {
    Point(Double(x), Double(y)) * scale
  }
}

extension Word.Style {
  fileprivate func sheared(_ point: Point) -> Point {
    isSlanted ? Point(point.x - 0.2 * point.y, point.y) : point
  }
}
