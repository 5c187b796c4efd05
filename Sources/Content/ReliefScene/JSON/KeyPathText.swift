/// Where a value lies in a scene, as messages show it: `content.children[2].fill`.
struct KeyPathText: CustomStringConvertible {
  var steps: [String] = []

  subscript(key: String) -> KeyPathText { KeyPathText(steps: steps + [steps.isEmpty ? key : "." + key]) }
  subscript(index: Int) -> KeyPathText { KeyPathText(steps: steps + ["[\(index)]"]) }

  /// The middle of a very deep path is left out.
  var description: String {
    steps.count <= 20 ? steps.joined() : steps.prefix(7).joined() + " … " + steps.suffix(8).joined()
  }
}
