import ReliefSystem

/// What a program's own views need and a scene's do not: state between frames, and assets by name.
package protocol ViewHost: AnyObject {
  /// Builds one frame. `build` is run again if doing so has changed the views' state.
  func frame<T>(_ build: () throws(ReliefError) -> T) throws(ReliefError) -> T
  /// Resolves a view's body, with its state in place.
  func resolve(_ view: some View, in environment: _Environment) throws(ReliefError) -> _Nodes
  /// A picture that stands in for a symbol which Relief lacks.
  func symbol(named name: String) throws(ReliefError) -> ImageAsset
}

/// A picture that was found by name.
package struct ImageAsset: Sendable {
  let path: String
  let pixelsPerPoint: Double
  /// Whether it takes the foreground style, in place of its own colours.
  let isTemplate: Bool

  package init(path: String, pixelsPerPoint: Double, isTemplate: Bool) {
    self.path = path
    self.pixelsPerPoint = pixelsPerPoint
    self.isTemplate = isTemplate
  }
}
