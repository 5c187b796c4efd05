import ReliefScene

/// Changing a text, and keeping it on the canvas.
extension Editor {
  /// The share of an exact canvas that a line may grow to once it has its first words.
  private static let widestShare: Double = 0.88

  func setText(_ text: String) {
    node.text = text
    untrim()
    keepTextOnCanvas()
  }

  /// A line that gets longer enlarges the canvas, or else gets smaller itself rather than wrap or run off it. It
  /// returns to its size when there is room again.
  func keepTextOnCanvas() {
    if state.isSideBySide && canArrange { return arrange(sideBySide: true) }
    if state.fitting == .tight { recenter() }
    guard state.fitting == .exact else { return refit() }
    guard node.text != nil, node.width == nil, selection.isEmpty || document.content.isComposition else { return }
    func width(in document: SceneDocument) -> Double {
      guard document.content.existing(selection) == selection else { return 0 }
      return Editor(document.isolating(selection), fitting: .exact).contentBounds.size.width
    }
    // A text that was wrapped already goes on wrapping.
    let before = width(in: committed.document)
    guard before <= canvas.x else { return }
    let size = style.font.size ?? SceneFont.defaultSize
    let full = state.shrunk[selection] ?? (size, before)
    let share = isNamingNewText ? Self.usableShare : Self.widestShare
    let room = max(share * canvas.x - 2 * abs(node.position.x), 0.2 * canvas.x, full.width)
    let fitting = max(room / width(in: document), 0.2)
    // Sizes are rounded, so a line that comes back is not quite as wide as it was.
    let fitsWhole = fitting > 0.995 * full.size / size
    node.scale(by: fitsWhole ? full.size / size : fitting, style: document.style(at: selection))
    state.shrunk[selection] = fitsWhole || isNamingNewText ? nil : full
  }
}
