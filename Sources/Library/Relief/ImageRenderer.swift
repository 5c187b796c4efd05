import ReliefGraphics
import ReliefMotion
import ReliefPNG
import ReliefRaster
import ReliefSystem
import ReliefUI

/// Draws a view without a window, on any thread.
public struct ImageRenderer<Content: View> {
  /// Pixels to a point.
  public var scale: Double
  /// What the view reads as `motion.x`.
  public var roll: Double
  /// What the view reads as `motion.y`.
  public var pitch: Double

  package let page: Page
  private let width: Double?
  private let height: Double?

  /// Describes a picture with the view in its middle.
  /// - Parameters:
  ///   - content: The view.
  ///   - width: In points. Nil is the view's own width, which leaves no room for drop shadows or turning.
  ///   - height: In points. Nil is the view's own height.
  ///   - scale: Pixels to a point.
  ///   - roll: In radians.
  ///   - pitch: In radians.
  ///   - background: The colour behind the view, which may be `.clear`.
  public init(
    content: Content, width: Double? = nil, height: Double? = nil, scale: Double = 1, roll: Double = 0,
    pitch: Double = 0, background: Color = .white
  ) {
    page = Page(background: background) { content }
    self.width = width
    self.height = height
    self.scale = scale
    self.roll = roll
    self.pitch = pitch
  }

  /// Draws the view into memory.
  /// - Throws: If the view needs a font, character, symbol or image that cannot be had, or the picture is too large.
  public func render() throws(ReliefError) -> Pixels {
    let list = try compose()
    var rgba: [UInt8] = []
    rgba.reserveCapacity(4 * list.size.area)
    Renderer().drawBands(of: list) { rgba += $0.rgbaBytes }
    return Pixels(width: list.size.width, height: list.size.height, rgba: rgba)
  }

  /// Draws the view into a PNG file, which appears whole or not at all.
  /// - Throws: As `render()` does, or if the file cannot be written.
  public func writePNG(to path: String) throws(ReliefError) {
    let list = try compose()
    let file = try AtomicFile(path)
    try list.writePNG(to: file, pose: Pose(roll: roll, pitch: pitch))
    try file.commit()
  }

  /// What `UIScreen.main.bounds` is while it draws.
  package var screen: Size { Size(width: width ?? Page.defaultSize.width, height: height ?? Page.defaultSize.height) }

  package func compose() throws(ReliefError) -> DisplayList {
    let pose = Pose(roll: roll, pitch: pitch)
    return try page.hosted(at: pose, size: screen) { page throws(ReliefError) in try layOut(page, at: pose) }
  }

  private func layOut(_ page: Page, at pose: Pose) throws(ReliefError) -> DisplayList {
    let own = (try page.contentSize(pose: pose, width: width, height: height).diagonal * scale).rounded(.up)
    func side(_ given: Double?, _ own: Double) -> Double {
      given.map { ($0 * scale).rounded(.toNearestOrEven) } ?? max(own, 1)
    }
    let pixels = try PixelSize(picture: Point(side(width, own.x), side(height, own.y)))
    let list = try page.compose(pose: pose, pixels: pixels, scale: scale).list
    try list.checkCharacters()
    return list
  }
}

extension Page {
  /// The views appear, take the pose, and disappear again, so that nothing of them is left running.
  package func hosted<T>(at pose: Pose, size: Size, _ use: (Page) throws(ReliefError) -> T)
    throws(ReliefError) -> T
  {
    let rendering = Rendering(pose: pose, size: size)
    let graph = ViewGraph()
    graph.didBuild = { [unowned graph] in rendering.feedManagers(hasState: graph.hasState) }
    var page = self
    page.host = graph
    let result = Rendering.$current.withValue(rendering) {
      defer { graph.close() }
      return Result { () throws(ReliefError) in try use(page) }
    }
    return try result.get()
  }
}

/// A picture in memory.
public struct Pixels: Equatable, Sendable {
  /// Pixels in a row.
  public let width: Int
  /// The number of rows.
  public let height: Int
  /// Red, green, blue and straight alpha in sRGB for each pixel, row by row from the top.
  public let rgba: [UInt8]
}
