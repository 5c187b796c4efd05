internal import CFontconfig
internal import CHarfBuzz
import ReliefSystem

/// One weight of one typeface, as fontconfig describes it. Faces are equal only if identical, which keeps cache keys
/// quick to hash.
final class Face: Hashable, @unchecked Sendable {
  private let pattern: OpaquePointer?
  /// The whole of a font that a drawing holds, and that has no path.
  private(set) var embeddedFile: [UInt8]?
  /// The values of a variable font's axes, by their tags, where they differ from this instance's.
  private(set) var variations: [String: Double] = [:]

  static func == (a: Face, b: Face) -> Bool { a === b }
  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

  private init(keeping pattern: OpaquePointer?) {
    FcPatternReference(pattern)
    self.pattern = pattern
  }

  init(describing opened: FT_Face?, of file: [UInt8]) {
    pattern = FcFreeTypeQueryFace(opened, "embedded", 0, nil)
    embeddedFile = file
  }

  deinit {
    FcPatternDestroy(pattern)
  }

  /// Every face in a font file, and every named instance of a variable one.
  static func all(inFile path: String) -> [Face] {
    let set = FcFontSetCreate()
    FcFreeTypeQueryAll(path.systemBytes + [0], .max, nil, nil, set)
    return drawable(consuming: set)
  }

  /// The installed faces of one family, or else of all.
  static func installed(family: String? = nil) -> [Face] {
    let wanted = request(for: family)
    defer { FcPatternDestroy(wanted) }
    let kept = FcObjectSetCreate()
    defer { FcObjectSetDestroy(kept) }
    let properties = [
      FC_FAMILY, FC_FILE, FC_INDEX, FC_WEIGHT, FC_WIDTH, FC_SLANT, FC_CHARSET, FC_OUTLINE, FC_COLOR, FC_VARIABLE,
      FC_PIXEL_SIZE, FC_FONTFORMAT, FC_STYLE, FC_FULLNAME, FC_POSTSCRIPT_NAME,
    ]
    for property in properties { FcObjectSetAdd(kept, property) }
    return drawable(consuming: FcFontList(nil, wanted, kept))
  }

  /// The installed fonts in the order that the system would try them in place of `family`.
  static func substitutes(for family: String, style: FaceStyle) -> [Face] {
    let wanted = request(for: family)
    defer { FcPatternDestroy(wanted) }
    FcPatternAddInteger(wanted, FC_WEIGHT, FcWeightFromOpenType(Int32(style.weight)))
    FcPatternAddInteger(wanted, FC_SLANT, style.isItalic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN)
    FcConfigSubstitute(nil, wanted, FcMatchPattern)
    FcDefaultSubstitute(wanted)
    var result = FcResultMatch
    return drawable(consuming: FcFontSort(nil, wanted, FcFalse, nil, &result))
  }

  /// The families that were drawn to take the place of this one, as Liberation Sans was for Arial.
  static func twins(of family: String) -> [String] {
    let wanted = request(for: family)
    defer { FcPatternDestroy(wanted) }
    FcConfigSubstitute(nil, wanted, FcMatchPattern)
    var (value, binding, index) = (FcValue(), FcValueBindingWeak, Int32(0))
    var twins: [String] = []
    while FcPatternGetWithBinding(wanted, FC_FAMILY, index, &value, &binding) == FcResultMatch {
      if binding != FcValueBindingWeak { twins.append(String(systemString: value.u.s)) }
      index += 1
    }
    return twins
  }

  func varied(by values: [String: Double]) -> Face {
    guard !values.isEmpty else { return self }
    let copy = Face(keeping: pattern)
    copy.embeddedFile = embeddedFile
    copy.variations = variations.merging(values) { $1 }
    return copy
  }

  var family: String { string(FC_FAMILY) }
  var path: String { string(FC_FILE) }
  /// The face in a collection, with the named instance of a variable font in the upper half, as FreeType takes it.
  var index: Int { Int(saturating: number(FC_INDEX) ?? 0) }
  var isColored: Bool { flag(FC_COLOR) }
  /// The pixels in an em, for a font that has pictures in place of outlines.
  var fixedSize: Double? { flag(FC_OUTLINE) ? nil : number(FC_PIXEL_SIZE) }

  var style: FaceStyle {
    let weight = FcWeightToOpenTypeDouble(number(FC_WEIGHT) ?? Double(FC_WEIGHT_REGULAR))
    return FaceStyle(weight: Int(saturating: weight.rounded()), isItalic: number(FC_SLANT) ?? 0 > 0)
  }

  /// Whether `name` means this one face, as "Inter Bold Italic" or "Inter-BoldItalic" does.
  func hasFullName(_ name: String) -> Bool {
    func letters(_ name: String) -> String { name.lowercased().filter { $0 != " " && $0 != "-" } }
    let names = [string(FC_FULLNAME), string(FC_POSTSCRIPT_NAME), family + string(FC_STYLE)].map(letters)
    // The regular face often has the family's name as its full one.
    return names.contains { $0 == letters(name) && $0 != letters(family) && !$0.isEmpty }
  }

  func has(_ scalar: Unicode.Scalar) -> Bool {
    var characters: OpaquePointer?
    return FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters) == FcResultMatch
      && FcCharSetHasChar(characters, scalar.value) != FcFalse
  }

  /// How far this is from a font in that style.
  func distance(from wanted: FaceStyle) -> Double {
    // Halfway between two weights, CSS takes the lighter up to 500 and the heavier from there.
    let target = wanted.weight + (wanted.weight > 500 ? 1 : -1)
    let slant = Double(wanted.isItalic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN)
    let styleDistance = abs((number(FC_SLANT) ?? 0) - slant) + abs((number(FC_WIDTH) ?? 100) - wanted.width)
    // A family may be installed twice, and its Type 1 copy cannot be kerned.
    return 1000 * styleDistance + Double(abs(style.weight - target)) + (string(FC_FONTFORMAT) == "Type 1" ? 0.5 : 0)
  }

  /// A pattern that asks for a family, or for any. The caller destroys it.
  private static func request(for family: String?) -> OpaquePointer? {
    let wanted = FcPatternCreate()
    if let family { FcPatternAddString(wanted, FC_FAMILY, family) }
    return wanted
  }

  /// Leaves out terminal bitmap fonts, and the entry that stands for all of a variable font's instances.
  private static func drawable(consuming set: UnsafeMutablePointer<FcFontSet>?) -> [Face] {
    guard let set else { return [] }
    defer { FcFontSetDestroy(set) }
    return UnsafeBufferPointer(start: set.pointee.fonts, count: Int(set.pointee.nfont))
      .map(Face.init(keeping:))
      .filter { ($0.flag(FC_OUTLINE) || $0.isColored) && !$0.flag(FC_VARIABLE) }
  }

  private func string(_ property: String) -> String {
    var value: UnsafeMutablePointer<FcChar8>?
    FcPatternGetString(pattern, property, 0, &value)
    return value.map { String(systemString: $0) } ?? ""
  }

  private func number(_ property: String) -> Double? {
    var value = 0.0
    return FcPatternGetDouble(pattern, property, 0, &value) == FcResultMatch ? value : nil
  }

  private func flag(_ property: String) -> Bool {
    var value = FcFalse
    return FcPatternGetBool(pattern, property, 0, &value) == FcResultMatch && value != FcFalse
  }
}
