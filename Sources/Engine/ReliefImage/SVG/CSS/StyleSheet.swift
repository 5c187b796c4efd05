import ReliefSystem

/// All the style sheets of one SVG file, with what they import.
struct StyleSheet {
  struct Rule {
    let selector: CSSSelector
    let declarations: [CSS.Declaration]
    /// Set if there is no telling whether the rule holds.
    let undrawable: Undrawable?
    /// Higher ranks win: rules outside a layer, then more specific ones, then later ones.
    let rank: (isUnlayered: Int, specificity: Int, order: Int)
  }

  /// What a block takes from those around it.
  private struct Scope {
    var folder: String?
    var selectors: String?
    var undrawable: Undrawable?
    var isLayered: Bool = false
    var depth: Int = 0
  }

  /// By the keys of their selectors.
  private(set) var rules: [String: [Rule]] = [:]
  /// The frames of each animation from first to last, each at its share of the time.
  private(set) var keyframes: [String: [(time: Double, declarations: [CSS.Declaration])]] = [:]
  /// A linked sheet that cannot be read may have styled any element that has a class.
  private(set) var undrawables: [Undrawable] = []
  private let media: MediaQuery
  private let files: LinkedFiles
  private var count: Int = 0

  /// - Parameter folder: Where links start from.
  init(of root: SVGElement, in folder: String?, files: LinkedFiles) {
    self.files = files
    // A file of no set size fills the window.
    media = MediaQuery(window: root.declaredSize ?? root.viewport.fitted(toSide: 1024))
    for sheet in root.elements where sheet.name == "style" {
      read([CSS.Item(prelude: "@media " + (sheet["media"] ?? ""), body: sheet.wholeText)], in: Scope(folder: folder))
    }
  }

  private mutating func read(_ items: [CSS.Item], in outer: Scope) {
    guard outer.depth < 16 else { return }
    let declarations = CSS.declarations(in: items)
    for selector in CSS.split(outer.selectors ?? "", at: ",").map(CSSSelector.init) where !declarations.isEmpty {
      count += 1
      let rank = (outer.isLayered ? 0 : 1, selector.specificity, count)
      rules[selector.key, default: []].append(
        Rule(selector: selector, declarations: declarations, undrawable: outer.undrawable, rank: rank))
    }
    for item in items where item.body != nil || item.prelude.hasPrefix("@import") {
      var scope = outer
      scope.depth += 1
      let keyword = item.prelude.prefix { $0 == "@" || $0 == "-" || $0.isLetter }.lowercased()
      let condition = CSS.trimmed(item.prelude.utf8.dropFirst(keyword.utf8.count))
      let inner = CSS.items(in: item.body ?? "")
      switch keyword {
      case "@import": read(importing: condition, in: scope)
      case "@font-face": files.fonts.append(FontFaceRule(CSS.declarations(in: inner), in: scope.folder, files: files))
      case "@keyframes", "@-webkit-keyframes": keyframes[CSS.unquoted(condition)] = Self.frames(inner)
      case "@media", "@container":
        let holds = keyword == "@media" ? media.holds(condition) : nil
        if holds == nil { scope.undrawable = Undrawable("the styles under \(item.prelude)") }
        if holds != false { read(inner, in: scope) }
      case "@supports", "@layer":
        scope.isLayered = scope.isLayered || keyword == "@layer"
        if !condition.hasPrefix("not ") { read(inner, in: scope) }
      case _ where !keyword.hasPrefix("@") && item.prelude.utf8.count + (outer.selectors?.utf8.count ?? 0) < 1 << 20:
        if item.prelude.firstRange(of: ":has(") != nil { scope.undrawable = Undrawable("styles that depend on :has()") }
        scope.selectors = outer.selectors.map { Self.nest(item.prelude, in: $0) } ?? item.prelude
        read(inner, in: scope)
      default: break
      }
    }
  }

  private mutating func read(importing statement: String, in scope: Scope) {
    guard let first = CSS.words(statement).first else { return }
    let link = CSS.url(in: first) ?? CSS.unquoted(first)
    // Those on the web are nearly always for fonts, and a font that is missing is named where it is used.
    guard !LinkedFiles.isOnTheWeb(link) else { return }
    do {
      var scope = scope
      let sheet = try files.read(link, from: scope.folder)
      scope.folder = sheet.folder
      let text = String(decoding: try sheet.bytes.utf8Text(file: link), as: UTF8.self)
      read([CSS.Item(prelude: "@media " + statement.dropFirst(first.count), body: text)], in: scope)
    } catch {
      undrawables.append(Undrawable(error))
    }
  }

  private static func nest(_ selectors: String, in outer: String) -> String {
    CSS.split(selectors, at: ",").prefix(64).map { selector in
      let parts = (selector.contains("&") ? selector : "& " + selector).split(
        separator: "&", maxSplits: 4, omittingEmptySubsequences: false)
      return parts.joined(separator: ":is(\(outer))")
    }.joined(separator: ",")
  }

  private static func frames(_ items: [CSS.Item]) -> [(time: Double, declarations: [CSS.Declaration])] {
    items.flatMap { item in
      CSS.split(item.prelude, at: ",").compactMap { ["from": 0, "to": 1][$0] ?? CSS.number($0) }.map {
        (time: $0, declarations: CSS.declarations(in: CSS.items(in: item.body ?? "")))
      }
    }.sorted { $0.time < $1.time }
  }
}
