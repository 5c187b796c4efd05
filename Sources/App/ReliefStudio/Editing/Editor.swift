import ReliefGraphics
import ReliefScene
import ReliefUI

/// A scene with a selection: what an `Edit` changes, and what undo brings back.
struct Editor: Equatable, Sendable {
  var document: SceneDocument
  var selection: NodeID
  var artwork: OpenedArtwork = OpenedArtwork()
  /// Those that could not be found, for which placeholders are drawn.
  var missingFiles: [String] = []
  /// Whether a new text is getting its first words, which are undone together with adding it.
  var isNaming: Bool = false
  /// Whether artwork has changed its shape since the canvas was fitted.
  var needsRefit: Bool = false
  /// Whether the page was taken away for a site, and not by the user.
  var isClearForSite: Bool = false

  init(_ document: SceneDocument) {
    self.document = document
    let styled = document.content.firstPath { $0.shadows?.isEmpty == false || $0.depth != nil || $0.object != nil }
    selection = document.content[styled ?? []].id
  }

  /// Where the selection now is.
  var path: NodePath { document.content.path(of: selection) ?? [] }

  /// The selected node.
  var node: SceneNode {
    get { document.content[path] }
    set { document.content[path] = newValue }
  }

  mutating func select(_ path: NodePath) {
    selection = document.content[path].id
  }

  /// What is too slow, or too unsettling, to do at each step of a drag.
  mutating func settle(since before: Editor) {
    rescaleLook(since: before)
    // The canvas holds still while a logo's parts are worked on.
    var unparted = self
    unparted.node.parts = before.node.parts
    if unparted.document.content != before.document.content { refit() }
  }
}

extension OpenedArtwork: Equatable {
  package static func == (left: OpenedArtwork, right: OpenedArtwork) -> Bool { left === right }
}
