/// Makes JavaScript and GLSL small. It relies on the style of Assets/web: semicolons, double quotes, and comments on
/// lines of their own.
struct Minifier {
  private static let declarers: Set<Substring> = [
    "const", "let", "function", "class", "void", "bool", "int", "float", "vec2", "vec3", "vec4", "mat3", "mat4",
    "sampler2D",
  ]
  /// Names that the code declares, but that also mean something to a browser.
  private static let shared: String = "main mix clamp step distance sign texture length width height data value done"

  private var names: [Substring: Substring] = [:]

  /// It shortens the names that `sources` declare, but for properties and the words of strings and of `kept`.
  init(sources: [String], keeping kept: String) {
    var fixed = Set(Self.tokens(of: Self.shared + " " + Self.stripped(kept)))
    var declared: Set<Substring> = []
    var counts: [Substring: Int] = [:]
    for tokens in sources.map({ Self.tokens(of: ";;\($0);") }) {
      var (isQuoted, isInList) = (false, false)
      for index in tokens.indices.dropFirst(2).dropLast() {
        let (token, last, before) = (tokens[index], tokens[index - 1], tokens[index - 2])
        if token == "\"" || token == "`" { isQuoted.toggle() }
        isInList =
          last == "[" && Self.declarers.contains(before) || last == "uniform" || isInList && !"];".contains(token)
        guard token.first?.isLetter == true else { continue }
        counts[token, default: 0] += 1
        if isQuoted || last == "." && before != "." { fixed.insert(token) }
        if isInList || Self.declarers.contains(before) && " *".contains(last) { declared.insert(token) }
        if last == "," && tokens[index + 1] == "=" { declared.insert(token) }
      }
    }
    let letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ".map { Substring([$0]) }
    let short = (letters + letters.suffix(26).flatMap { first in letters.map { first + $0 } }).filter {
      counts[$0] == nil
    }
    let long = declared.subtracting(fixed).subtracting(Self.declarers).filter { $0.count > 2 }
    names = Dictionary(
      uniqueKeysWithValues: zip(long.sorted { (counts[$0, default: 0], $0) > (counts[$1, default: 0], $1) }, short))
    names["const"] = "let"
  }

  func renaming(_ code: String) -> String { Self.tokens(of: code).map { names[$0] ?? $0 }.joined() }

  /// Without comments, imports, exports and needless spaces. Template strings lose those too.
  static func stripped(_ text: String) -> String {
    func isWord(_ character: Character?) -> Bool { character.map { $0.isLetter || $0.isNumber || $0 == "$" } ?? false }
    var code = ""
    for line in text.replacing(/(?s)\/\*\*.*?\*\//, with: "").split(separator: "\n") {
      let words = line.trimmingPrefix("export ").split(separator: " ")
      guard let first = words.first, first != "//", first != "import" else { continue }
      if first.hasPrefix("#") { code += "\n" }
      var isQuoted = false
      for word in words {
        let needsSpace = isWord(code.last) && isWord(word.first) || code.last == "-" && word.first == "-"
        if !isQuoted && code.last == "," && "})]".contains(word.prefix(1)) { code.removeLast() }
        code += isQuoted || needsSpace ? " " + word : word
        isQuoted = isQuoted != !word.count { $0 == "\"" }.isMultiple(of: 2)
      }
      if first.hasPrefix("#") { code += "\n" }
    }
    return code
  }

  /// Words, and each other character by itself.
  static func tokens(of code: String) -> [Substring] {
    var tokens: [Substring] = []
    var rest = code[...]
    while !rest.isEmpty {
      let word = rest.prefix { $0.isLetter || $0.isNumber || $0 == "_" }
      tokens.append(word.isEmpty ? rest.prefix(1) : word)
      rest = rest[tokens[tokens.count - 1].endIndex...]
    }
    return tokens
  }
}
