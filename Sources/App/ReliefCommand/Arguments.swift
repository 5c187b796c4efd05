import ReliefScene
import ReliefSystem

/// The command line sorted into a command, its operands and its options, whose values are not yet checked.
struct Arguments {
  private(set) var command: Command = .window
  /// The scenes, or the recording of `attitude`.
  private(set) var operands: [String] = []
  private(set) var wantsHelp: Bool = false
  private(set) var wantsVersion: Bool = false
  private var values: [Option: String] = [:]

  /// Options may stand anywhere, and the last of a repeated one counts. After "--" every word is an operand.
  init(_ words: [String]) throws(ReliefError) {
    var rest = words[...]
    var operands: [String] = []
    while let word = rest.popFirst(), word != "--" {
      if word == "--help" || word == "-h" {
        wantsHelp = true
      } else if word == "--version" {
        wantsVersion = true
      } else if word.hasPrefix("-") {
        try readOption(word, from: &rest)
      } else {
        operands.append(word)
      }
    }
    wantsHelp = wantsHelp || operands.first == "help"
    guard !wantsHelp && !wantsVersion else { return }
    if let named = Command.named.first(where: { $0.rawValue == operands.first }) {
      command = named
      operands.removeFirst()
    }
    try readOperands(operands + rest)
    try checkOptionsApply()
  }

  var operand: String? { operands.first }

  subscript(option: Option) -> String? { values[option] }

  private mutating func readOption(_ word: String, from rest: inout ArraySlice<String>) throws(ReliefError) {
    // Split by scalars, or a value that starts with a combining mark would hide the "=".
    let parts = word.unicodeScalars.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(
      String.init)
    guard let option = parts[0] == "-o" ? .output : Option.allCases.first(where: { $0.flag == parts[0] }) else {
      let names = Option.allCases.map(\.rawValue) + ["help", "version"]
      let nearest = Spelling.nearest(to: String(parts[0].drop { $0 == "-" }), in: names)
      throw ReliefError("unknown option \(word.quotedBriefly)", fix: nearest.map { "Did you mean \"--\($0)\"?" })
    }
    // A text may look like anything, but elsewhere another option means that the value was forgotten.
    let isForgotten = parts.count == 1 && option != .text && rest.first?.hasPrefix("--") == true
    guard !isForgotten, let value = parts.count == 2 ? parts[1] : rest.popFirst(), !value.isEmpty else {
      throw ReliefError("\(option.flag) needs a value", fix: "Write \(option.flag) \(option.help.value).")
    }
    values[option] = value
  }

  private mutating func readOperands(_ operands: [String]) throws(ReliefError) {
    let most = [.scenes, .looks, .gamepads].contains(command) ? 0 : 1
    let writes = command == .render || command == .icons
    if operands.count > most && !(writes && self[.output]?.contains(Rendering.placeholder) == true) {
      if command == .window, let meant = Spelling.nearest(to: operands[0], in: Command.named.map(\.rawValue)) {
        throw ReliefError("unknown command \(operands[0].quotedBriefly)", fix: "Did you mean \"\(meant)\"?")
      }
      let fix =
        self[.output] == nil ? "Name the file to write with --output." : "For several files, put {name} in --output."
      throw ReliefError("unexpected argument \(operands[most].quotedBriefly)", fix: writes ? fix : nil)
    }
    self.operands = operands
  }

  private func checkOptionsApply() throws(ReliefError) {
    guard let stray = Option.allCases.first(where: { values[$0] != nil && !$0.commands.contains(command) }) else {
      return
    }
    if command == .window, let operand, let meant = Spelling.nearest(to: operand, in: stray.commands.map(\.rawValue)) {
      throw ReliefError("unknown command \(operand.quotedBriefly)", fix: "Did you mean \"\(meant)\"?")
    }
    throw ReliefError(
      "\(stray.flag) does not apply to \(command.spelling)",
      fix: "It is for \(stray.commands.map(\.spelling).joined(separator: " and ")).")
  }
}
