import ReliefGraphics
import ReliefSystem

/// The `COLR` table of a font, from version 1, with its first palette. Debian's FreeType is built without its reader
/// for this, and HarfBuzz has one only from version 7.
struct ColorTable {
  /// A place in a table, from which its fields are read in turn. Beyond the end they are all zero.
  struct Fields {
    private let table: [UInt8]
    private let start: Int
    private var next: Int

    init(_ table: [UInt8], at start: Int = 0, skipping skipped: Int = 0) {
      self.table = table
      self.start = start
      next = start + skipped
    }

    mutating func number(_ width: Int) -> Int {
      defer { next += width }
      return table.number(at: next, width: width)
    }

    /// What an offset of that width leads to. Nil for an offset of zero.
    mutating func link(_ width: Int = 3) -> Fields? {
      let offset = number(width)
      return offset == 0 ? nil : Fields(table, at: start + offset)
    }

    /// The same record, from that many bytes after its start.
    func field(at offset: Int) -> Fields { Fields(table, at: start, skipping: offset) }

    /// In font units.
    mutating func point() -> Point { Point(signed(), signed()) }
    mutating func fraction() -> Double { signed() / 0x1p14 }
    mutating func longFraction() -> Double { Double(Int32(truncatingIfNeeded: number(4))) / 0x1p16 }
    private mutating func signed() -> Double { Double(Int16(truncatingIfNeeded: number(2))) }
  }

  private let layers: Fields?
  private var roots: [Int: Fields] = [:]
  private var clips: [(glyphs: ClosedRange<Int>, box: Rect)] = []
  private let palette: [RGBA]

  /// Nil unless the table has paint graphs.
  init?(colr: [UInt8], cpal: [UInt8]) {
    var header = Fields(colr, skipping: 14)
    guard colr.number(at: 0, width: 2) == 1, var list = header.link(4) else { return nil }
    layers = header.link(4)
    for _ in 0..<min(list.number(4), 1 << 16) {
      let glyph = list.number(2)
      roots[glyph] = list.link(4)
    }
    if var list = header.link(4)?.field(at: 1) {
      for _ in 0..<min(list.number(4), 1 << 16) {
        let (first, last) = (list.number(2), list.number(2))
        guard first <= last, var box = list.link()?.field(at: 1) else { continue }
        clips.append((first...last, Rect(around: [box.point(), box.point()])))
      }
    }
    let first = cpal.number(at: 8, width: 4) + 4 * cpal.number(at: 12, width: 2)
    palette = (0..<cpal.number(at: 2, width: 2)).map { entry in
      let levels = (0..<4).map { Double(cpal.number(at: first + 4 * entry + $0, width: 1)) / 255 }
      return RGBA(red: levels[2], green: levels[1], blue: levels[0], alpha: levels[3])
    }
  }

  /// The paint that a glyph's graph starts at.
  func root(of glyph: Int) -> Fields? { roots[glyph] }

  /// What holds a glyph, in font units with y pointing up.
  func clip(of glyph: Int) -> Rect? { clips.first { $0.glyphs.contains(glyph) }?.box }

  func layer(_ index: Int) -> Fields? {
    var entry = layers?.field(at: 4 + 4 * index)
    return entry?.link(4)
  }

  /// Reads an entry of the palette and an opacity. What is not in the palette is the text's own colour, here black.
  func color(from fields: inout Fields) -> RGBA {
    let entry = fields.number(2)
    return (entry < palette.count ? palette[entry] : .black).faded(by: fields.fraction())
  }
}
