internal import CCairo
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

  let file: FontFile
  let isVariable: Bool
  private let font: OpaquePointer?
  private let colors: ColorTable?
  private let fontUnitsPerEm: Double
  /// Turns HarfBuzz's 64ths of a pixel, with y pointing up, into layout units.
  private let scale: Point
  private let isBitmap: Bool

  init(_ face: Face) throws(ReliefError) {
    file = try FontFile(of: face)
    var opened: FT_Face?
    var status =
      file.bytes.isEmpty
      ? FT_New_Face(Self.freeType, face.path.systemString, face.index, &opened)
      : FT_New_Memory_Face(Self.freeType, file.bytes.baseAddress, file.bytes.count, face.index, &opened)
    defer { FT_Done_Face(opened) }
    if status == 0 {
      status =
        face.fixedSize == nil ? FT_Set_Pixel_Sizes(opened, 0, FT_UInt(Word.unitsPerEm)) : FT_Select_Size(opened, 0)
    }
    guard status == 0, let opened else {
      throw ReliefError(file: face.path, "this font is damaged", fix: "Choose another, or reinstall it.")
    }
    Self.vary(opened, by: face.variations)
    colors =
      face.isColored ? ColorTable(colr: Self.table("COLR", of: opened), cpal: Self.table("CPAL", of: opened)) : nil
    isVariable = !Self.table("fvar", of: opened).isEmpty
    fontUnitsPerEm = Double(opened.pointee.units_per_EM)
    isBitmap = face.fixedSize != nil
    font = hb_ft_font_create_referenced(opened)
    scale = Point(1, -1) / 64 * (face.fixedSize.map { Double(Word.unitsPerEm) / $0 } ?? 1)
  }

  deinit {
    hb_font_destroy(font)
  }

  /// The first face in a font file, or nil if it is none.
  static func face(in bytes: [UInt8]) -> Face? {
    bytes.withUnsafeBufferPointer { file in
      var opened: FT_Face?
      guard FT_New_Memory_Face(freeType, file.baseAddress, file.count, 0, &opened) == 0 else { return nil }
      defer { FT_Done_Face(opened) }
      return Face(describing: opened, of: bytes)
    }
  }

  /// Empty if the font has no such table.
  private static func table(_ tag: String, of opened: FT_Face) -> [UInt8] {
    var count: FT_ULong = 0
    FT_Load_Sfnt_Table(opened, FT_ULong(hb_tag_from_string(tag, -1)), 0, nil, &count)
    var bytes = [UInt8](repeating: 0, count: Int(count))
    FT_Load_Sfnt_Table(opened, FT_ULong(hb_tag_from_string(tag, -1)), 0, &bytes, &count)
    return bytes
  }

  private static func vary(_ opened: FT_Face, by values: [String: Double]) {
    var design: UnsafeMutablePointer<FT_MM_Var>?
    guard !values.isEmpty, FT_Get_MM_Var(opened, &design) == 0, let axes = design?.pointee else { return }
    defer { FT_Done_MM_Var(freeType, design) }
    var place = [FT_Fixed](repeating: 0, count: Int(axes.num_axis))
    FT_Get_Var_Design_Coordinates(opened, axes.num_axis, &place)
    for (tag, value) in values {
      for index in place.indices where axes.axis[index].tag == hb_tag_from_string(tag, -1) {
        place[index] = Int(saturating: value * 0x1p16)
      }
    }
    FT_Set_Var_Design_Coordinates(opened, axes.num_axis, &place)
  }

  func metrics(of word: Word) -> Word.Metrics {
    let shaped = shape(word.text, style: word.style)
    var extents = hb_font_extents_t()
    hb_font_get_h_extents(font, &extents)
    let top = point(0, extents.ascender).rounded(.down)
    let bottom = Point(shaped.advance, point(0, extents.descender).y).rounded(.down)
    let box = Rect(around: [top, bottom] + shaped.glyphs.flatMap(inkCorners).map(word.style.sheared))
    let isPlain = box.min == top && !shaped.hasOffsets && word.style.tracking == 0 && !word.style.isSlanted
    let missing = shaped.glyphs.first { $0.id == 0 }.flatMap {
      word.style.face.lacking(in: word.text, from: $0.cluster)
    }
    return Word.Metrics(advance: max(Int(saturating: shaped.advance), 0), box: box, isPlain: isPlain, missing: missing)
  }

  /// The origin is the start of the baseline.
  func outline(of word: Word) -> Path {
    let pen = Pen(scale: scale)
    for glyph in shape(word.text, style: word.style).glyphs { pen.draw(glyph.id, of: font, at: glyph.origin) }
    return pen.path.mapPoints(word.style.sheared)
  }

  /// From left to right.
  func letters(of characters: [Character], style: Word.Style) -> [Lettering.Letter] {
    let text = String(characters)
    let indexOfByte = characters.enumerated().flatMap { Array(repeating: $0.offset, count: $0.element.utf8.count) }
    let em = Double(Word.unitsPerEm)
    var letters: [Lettering.Letter] = []
    var start = 0.0
    for glyph in shape(text, style: style).glyphs {
      if letters.last?.index != indexOfByte[glyph.cluster] {
        start += (letters.last?.advance ?? 0) * em
        letters.append(Lettering.Letter(index: indexOfByte[glyph.cluster], advance: 0, outline: Path()))
      }
      let (pen, last) = (Pen(scale: scale), letters.count - 1)
      pen.draw(glyph.id, of: font, at: glyph.origin - Point(start, 0))
      letters[last].outline.elements += pen.path.mapPoints { style.sheared($0) / em }.elements
      letters[last].advance += glyph.advance / em
      if glyph.id == 0 {
        letters[last].fault = style.face.lacking(in: text, from: glyph.cluster).map(ReliefError.noFont)
      }
    }
    return letters
  }

  /// The picture of a word in a COLRv1 font, or nil if its font is of another kind.
  /// - Parameters:
  ///   - box: From the word's metrics.
  ///   - em: In pixels.
  func painting(of word: Word, box: Rect, em: Double) -> Emoji? {
    let glyphs = shape(word.text, style: word.style).glyphs
    guard let colors, glyphs.contains(where: { colors.root(of: Int($0.id)) != nil }) else { return nil }
    let pixelsPerUnit = em / Double(Word.unitsPerEm)
    // No real glyph reaches further than this, in ems, but a damaged one may claim to.
    let most = Rect(min: [-4, -4], max: [64, 4]).scaled(by: Point(repeating: em))
    let area = PixelRect(covering: box.scaled(by: Point(repeating: pixelsPerUnit)).intersection(most)).expanded(by: 1)
    var picture = Picture(size: area.size, filledWith: 0)
    for glyph in glyphs {
      picture.withCairo { context in
        let origin = glyph.origin * pixelsPerUnit - area.origin
        cairo_translate(context, origin.x, origin.y)
        cairo_scale(context, em / fontUnitsPerEm, -em / fontUnitsPerEm)
        var graph = PaintGraph(colors, in: context) { [font, fontUnitsPerEm] part in
          let pen = Pen(scale: Point(repeating: fontUnitsPerEm / Double(64 * Word.unitsPerEm)))
          pen.draw(hb_codepoint_t(part), of: font, at: .zero)
          return pen.path
        }
        graph.draw(glyph: Int(glyph.id))
      }
    }
    return Emoji(picture, origin: -area.origin, em: em)
  }

  /// A cluster is the offset in the text, in UTF-8 bytes, of what a glyph is made from.
  private typealias Glyph = (id: hb_codepoint_t, cluster: Int, origin: Point, advance: Double)

  private func shape(_ text: String, style: Word.Style) -> (glyphs: [Glyph], advance: Double, hasOffsets: Bool) {
    let buffer = hb_buffer_create()
    defer { hb_buffer_destroy(buffer) }
    hb_buffer_set_direction(buffer, style.isRightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR)
    hb_buffer_set_script(buffer, hb_script_from_string(style.script, -1))
    hb_buffer_add_utf8(buffer, text, -1, 0, -1)
    // A ligature would hold its letters together among spaced ones.
    let features = ((style.tracking == 0 ? [] : ["liga=0", "clig=0"]) + style.features).map { name in
      var feature = hb_feature_t()
      hb_feature_from_string(name, -1, &feature)
      return feature
    }
    hb_shape(font, buffer, features, UInt32(features.count))

    let count = Int(hb_buffer_get_length(buffer))
    let infos = UnsafeBufferPointer(start: hb_buffer_get_glyph_infos(buffer, nil), count: count)
    let positions = UnsafeBufferPointer(start: hb_buffer_get_glyph_positions(buffer, nil), count: count)
    var glyphs: [Glyph] = []
    var pen = Point.zero
    var clusterStart = 0.0
    // Letters that join are never parted.
    let isCursive = style.tracking != 0 && text.unicodeScalars.contains(where: \.joinsNext)
    for (index, position) in positions.enumerated() {
      // A bitmap advances by whole pixels of its own.
      let step = point(isBitmap ? (position.x_advance &+ 32) & ~63 : position.x_advance, position.y_advance)
      let origin = pen + point(position.x_offset, position.y_offset)
      glyphs.append((infos[index].codepoint, Int(infos[index].cluster), origin, step.x))
      pen += step
      let endsCluster = index == count - 1 || !isCursive && infos[index + 1].cluster != infos[index].cluster
      if endsCluster && pen.x > clusterStart {
        pen.x += Double(style.tracking)
        clusterStart = pen.x
      }
    }
    return (glyphs, pen.x, positions.contains { $0.x_offset != 0 || $0.y_offset != 0 })
  }

  private func inkCorners(of glyph: Glyph) -> [Point] {
    // A COLRv1 glyph may have no outline of its own.
    if let clip = colors?.clip(of: Int(glyph.id)) {
      return clip.corners.map { glyph.origin + $0 * Point(1, -1) * Double(Word.unitsPerEm) / fontUnitsPerEm }
    }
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
