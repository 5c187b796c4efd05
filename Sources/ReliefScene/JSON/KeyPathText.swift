/// Where a value lies in a scene, as messages show it: `content.children[2].fill`.
struct KeyPathText: CustomStringConvertible {
  private var steps: [String] = []

  var isEmpty: Bool { steps.isEmpty }

  subscript(key: String) -> KeyPathText { adding(isEmpty ? key : "." + key) }
  subscript(index: Int) -> KeyPathText { adding("[\(index)]") }

  /// The middle of a very deep path is left out.
  var description: String {
    steps.count <= 20 ? steps.joined() : steps.prefix(7).joined() + " … " + steps.suffix(8).joined()
  }

  private func adding(_ step: String) -> KeyPathText {
    var longer = self
    longer.steps.append(step)
    return longer
  }
}
