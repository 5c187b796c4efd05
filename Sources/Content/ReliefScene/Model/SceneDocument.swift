import ReliefGraphics
import ReliefMotion
import ReliefUI

/// All that a scene file says, as a plain value. Its paths are absolute, so it means the same wherever it is saved.
package struct SceneDocument: Equatable, Sendable {
  /// In points. A scene with a size is scaled to fit, and one without reflows.
  package var size: Size?
  package var background: SceneColor
  package var wallpaper: Wallpaper?
  package var content: SceneNode
  /// Where a window starts locked, and what is drawn unless another pose is asked for.
  package var pose: Pose?
  package var layout: SceneLayout = SceneLayout()
  package var export: SceneExport = SceneExport()
  /// Those that the studio has made, and can make again.
  package var exports: [SceneExport] = []
  /// What tells an editor of the schema.
  var schemaLink: String?
  /// Those outside its nodes.
  var comments: Comments = Comments()

  package init(size: Size? = nil, background: SceneColor = .white, content: SceneNode) {
    self.size = size
    self.background = background
    self.content = content
    self.content.identify()
  }

  /// Its size, or the one that it is given when nothing else decides.
  package var canvasSize: Size { size ?? Page.defaultSize }
}
