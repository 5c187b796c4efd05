/// Breaks a line of Swift that is too long inside its widest brackets, with one argument on each line.
func wrapped(_ line: String) -> [String] {
  let text = Array(line.unicodeScalars)
  guard text.count > 110, let marks = widestBrackets(in: text) else { return [line] }
  func piece(_ range: Range<Int>) -> String { String(String.UnicodeScalarView(text[range].drop { $0 == " " })) }
  let indent = String(line.prefix { $0 == " " })
  let last = marks[marks.count - 1]
  let arguments = zip(marks, marks.dropFirst()).flatMap { wrapped(indent + "  " + piece($0 + 1..<min($1 + 1, last))) }
  return [indent + piece(0..<marks[0] + 1)] + arguments + [indent + piece(last..<text.count)]
}

/// The places of the opening bracket, the commas and the closing bracket of the widest list outside any string.
private func widestBrackets(in text: [Unicode.Scalar]) -> [Int]? {
  var open: [[Int]] = []
  var closed: [[Int]] = []
  var isInString = false
  var isEscaped = false
  for (index, scalar) in text.enumerated() {
    defer { isEscaped = !isEscaped && scalar == "\\" }
    switch scalar {
    case "\"" where !isEscaped: isInString.toggle()
    case _ where isInString: continue
    case "(", "[": open.append([index])
    case "," where !open.isEmpty: open[open.count - 1].append(index)
    case ")", "]": if let marks = open.popLast(), marks.count > 1 { closed.append(marks + [index]) }
    default: continue
    }
  }
  return closed.max { $0[$0.count - 1] - $0[0] < $1[$1.count - 1] - $1[0] }
}
