/// Makes JavaScript and GLSL small. It relies on the style of Assets/web: semicolons, double quotes, and comments on
/// lines of their own.
struct Minifier {
  private static let declarers: Set<Substring> = [
    "const", "let", "function", "class", "void", "bool", "int", "float", "vec2", "vec3", "vec4", "mat2", "mat3", "mat4",
    "sampler2D",
  ]
  /// The commonest first, as they compress best.
  private static let letters: [Substring] = "etnriosalcuhdfpmgvbwxyzkjq".map { Substring([$0]) }
  private static let capitals: [Substring] = letters.map { $0.uppercased()[...] }

  /// A function, a method, or a statement outside of those.
  private struct Scope {
    var tokens: [(text: Substring, isProperty: Bool)] = []
    var locals: [Substring] = []
    /// Those that are also keys, or are in a template string.
    var pinned: Set<Substring> = []
  }

  private var files: [[Scope]] = []
  private var globals: [Substring] = []
  /// What follows a dot or fills a string may be a browser's own name, and so is never shortened.
  private var fixed: Set<Substring> = ["main"]

  /// A script and its shaders with short names, but for the words of `kept`. A uniform's key is renamed with it.
  static func renamed(script: String, shaders: [String], keeping kept: String) -> (script: String, shaders: [String]) {
    let (code, glsl) = (Minifier([script]), Minifier(shaders))
    let words = (code.files + glsl.files).joined().flatMap(\.tokens)
    let counts = Dictionary(words.map { ($0.text, 1) }, uniquingKeysWith: +)
    let fixed = code.fixed.union(tokens(of: kept))
    let long = (code.globals + glsl.globals.filter { !code.globals.contains($0) }).filter { !fixed.contains($0) }
    let short = (capitals + capitals.flatMap { first in letters.map { first + $0 } }).filter { counts[$0] == nil }
    let pairs = zip(long.sorted { counts[$0, default: 0] > counts[$1, default: 0] }, short)
    return (
      code.texts(with: pairs + [("const", "let")])[0], glsl.texts(with: pairs.filter { glsl.globals.contains($0.0) })
    )
  }

  private init(_ sources: [String]) {
    for source in sources { read(Self.tokens(of: ";;;\(source);")) }
  }

  /// The locals of each scope begin with the same few letters, so that like code is spelled alike.
  private func texts(with pairs: [(Substring, Substring)]) -> [String] {
    let names = Dictionary(uniqueKeysWithValues: pairs)
    return files.map { scopes in
      scopes.flatMap { scope in
        let long = scope.locals.filter { $0.count > 1 && !scope.pinned.contains($0) && !globals.contains($0) }
        let taken = Set(scope.tokens.filter { !$0.isProperty }.map(\.text)).union(scope.pinned)
        let short = (Self.letters + Self.capitals.map { "e" + $0 }).filter { !taken.contains($0) }
        let own = Dictionary(uniqueKeysWithValues: zip(long, short))
        return scope.tokens.map { ($0.isProperty ? nil : own[$0.text]) ?? names[$0.text] ?? $0.text }
      }.joined()
    }
  }

  private mutating func read(_ tokens: [Substring]) {
    // For each opening bracket, the token that follows its partner.
    var (starts, sequels) = ([Int](), [Int: Substring]())
    for (index, token) in tokens.enumerated() {
      if "([{".contains(token) { starts.append(index) }
      if ")]}".contains(token), let start = starts.popLast() { sequels[start] = tokens[index + 1] }
    }
    var (scopes, scope) = ([Scope](), Scope())
    var open: [(bracket: Substring, isPattern: Bool)] = []
    for index in tokens.indices.dropFirst(3).dropLast() {
      let (token, last, next) = (tokens[index], tokens[index - 1], tokens[index + 1])
      let isInPattern = open.last?.isPattern == true && ["(", "[", "{", ",", ":", "..."].contains(last)
      let isKey = open.last?.bracket == "{" && "{,".contains(last)
      let isDeclared = Self.declarers.contains(tokens[index - 2]) && " *".contains(last)
      let isMember = last == "." || !isDeclared && next == "(" && sequels[index + 1] == "{"
      scope.tokens.append((token, isMember || isKey && next == ":"))
      if "([{".contains(token) {
        let isSignature =
          token == "(" && ["=>", "{"].contains(sequels[index]) && !["if", "for", "while"].contains(last)
        let isClass = open.isEmpty && tokens[index - 3] == "class"
        if !isClass { open.append((token, isSignature || isInPattern || ["const", "let"].contains(last))) }
      } else if ")]};".contains(token) {
        if token != ";" { _ = open.popLast() }
        guard open.isEmpty, token == ";" || token == "}" && (next == "*" || next.isName) else { continue }
        scopes.append(scope)
        scope = Scope()
      } else if token.hasPrefix("`") {
        scope.pinned.formUnion(token.split { !$0.isLetter && !$0.isNumber })
        fixed.formUnion(token.split { !$0.isLetter && !$0.isNumber })
      } else if isMember || token.hasPrefix("\"") {
        fixed.insert(token.filter { $0 != "\"" }[...])
      } else if token.isName && !Self.declarers.contains(token) && next != ":" {
        if isKey && (",}".contains(next) || isInPattern) { scope.pinned.insert(token) }
        guard isDeclared || isInPattern || last == "," && ("=;".contains(next) || open.isEmpty) else { continue }
        if open.isEmpty && !globals.contains(token) { globals.append(token) }
        if !scope.locals.contains(token) { scope.locals.append(token) }
      }
    }
    files.append(scopes + [scope])
  }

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

  /// Strings, words, arrows, ellipses, and each other character by itself.
  static func tokens(of code: String) -> [Substring] {
    var tokens: [Substring] = []
    var rest = code[...]
    while let first = rest.first {
      let word = rest.prefix { $0.isLetter || $0.isNumber || $0 == "_" }
      let quoted = "\"`".contains(first) ? rest.dropFirst().prefix { $0 != first }.count + 2 : nil
      tokens.append(rest.prefix(quoted ?? ["=>", "..."].first(where: rest.hasPrefix)?.count ?? max(word.count, 1)))
      rest = rest[tokens[tokens.count - 1].endIndex...]
    }
    return tokens
  }
}

extension Substring {
  fileprivate var isName: Bool { first?.isLetter == true }
}
