import ReliefSystem

/// An `@font-face` rule, with the files that it names.
struct FontFaceRule {
  let family: String
  let weights: ClosedRange<Int>
  let isItalic: Bool
  /// In the order of preference.
  private(set) var files: [[UInt8]] = []
  /// The names of installed fonts that will do.
  private(set) var localNames: [String] = []
  /// Why a file could not be read.
  private(set) var failure: ReliefError?

  /// - Parameter folder: Where its links start from.
  init(_ declarations: [CSS.Declaration], in folder: String?, files linked: LinkedFiles) {
    func value(_ name: String) -> String { declarations.last { $0.name == name }?.value ?? "" }
    family = CSS.unquoted(value("font-family"))
    let given = CSS.words(value("font-weight")).compactMap { ["normal": 400, "bold": 700][$0] ?? Int($0) }
    let claimed: ClosedRange<Int> = (given.min() ?? 1)...(given.max() ?? 1000)
    weights = claimed.clamped(to: 1...1000)
    isItalic = TextStyle.isItalic(value("font-style"))
    for (kind, quoted) in CSS.split(value("src"), at: ",").compactMap({ CSS.words($0).first.flatMap(CSS.call) }) {
      let link = CSS.unquoted(quoted)
      if kind == "local" { localNames.append(link) }
      guard kind == "url", !link.hasPrefix("#") else { continue }
      do { files.append(try linked.read(link, from: folder).bytes) } catch { failure = error }
    }
  }
}
