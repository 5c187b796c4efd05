/// The sizes past which input is refused. docs/scene-files.md lists them for users.
package enum Limits {
  package static let sceneBytes: Int = 32 << 20
  package static let nesting: Int = 64
  package static let nodes: Int = 10_000
  package static let shadowsPerNode: Int = 16
  package static let shadowRadius: Double = 1_000
  package static let depth: Double = 1_000
  package static let svgBytes: Int = 32 << 20
  package static let rasterBytes: Int = 1 << 30
  package static let artworkPixels: Int = 100_000_000
  /// The pixels of all the shapes and effects in a frame. See `DisplayList.checkWork`.
  package static let framePixels: Double = 4e9
  package static let pictureSide: Int = 16_384
}
