/// The comments in and around a JSON value, as they were typed, to be put back when it is written.
struct Comments: Equatable, Sendable {
  /// On the lines before it.
  var above: [String] = []
  /// After it, on the line where it ends.
  var beside: [String] = []
  /// Before its closing bracket.
  var closing: [String] = []
  /// Those of its members by their keys in lower case, or of its items by their indices.
  var inner: [String: Comments] = [:]

  var all: [String] { above + inner.sorted { $0.key < $1.key }.flatMap(\.value.all) + closing + beside }

  /// Saving may move a comment, which does not make it another.
  static func == (left: Comments, right: Comments) -> Bool { left.all.sorted() == right.all.sorted() }
}

extension JSONValue {
  /// - Parameter isLeftOut: Chooses, by the steps that lead to them, the values that keep their own comments.
  func comments(leavingOut isLeftOut: ([String]) -> Bool, after steps: [String] = []) -> Comments {
    guard !source.comments.isEmpty else { return Comments() }
    var comments = source.comments[index] ?? Comments()
    for (step, value) in parts where !isLeftOut(steps + [step]) {
      let inner = value.comments(leavingOut: isLeftOut, after: steps + [step])
      if inner != Comments() { comments.inner[step] = inner }
    }
    return comments
  }
}

extension JSONOutput {
  /// With the comments in their places. Those of a key that is no longer written go to the end of what held it.
  func with(_ comments: Comments) -> JSONOutput {
    guard comments != Comments() else { return self }
    var rest = comments
    func placing(_ step: String, on value: JSONOutput) -> JSONOutput {
      rest.inner.removeValue(forKey: step).map(value.with) ?? value
    }
    let value: JSONOutput
    switch self {
    case .list(let items): value = .list(items.enumerated().map { placing(String($0), on: $1) })
    case .members(let members): value = .members(members.map { ($0, placing($0.lowercased(), on: $1)) })
    case .literal, .commented:
      let above = Comments(above: rest.above, closing: rest.closing, inner: rest.inner).all
      return .commented(self, above: above, beside: rest.beside, closing: [])
    }
    let closing = Comments(closing: rest.closing, inner: rest.inner).all
    return .commented(value, above: rest.above, beside: rest.beside, closing: closing)
  }
}
