import ReliefGraphics
import ReliefRaster
import ReliefSystem

/// A frame's solids as one stack, seen from straight above on a grid of pixels.
struct Plan {
  /// Its first solid has an edge, even if it fills the page on screen.
  private(set) var stack: Stack
  /// Holds the solids.
  private(set) var box: Rect
  /// Whether it stands on a plate that has no thickness on screen.
  private(set) var isSlab: Bool
  /// From the stack's space to the frame's.
  let projection: Projection
  /// Where the renderer lays a substance's grain.
  let grain: (center: Point, length: Double)
  /// Pixels to a unit of the stack.
  var zoom: Double = 1

  /// Flat layers are left out.
  /// - Parameters:
  ///   - list: At the rest pose.
  ///   - keepingSlab: False leaves out a plate that fills the page, which then stands for it.
  init(_ list: DisplayList, keepingSlab: Bool = true) throws(ReliefError) {
    let stacks = list.items.compactMap { if case .stack(let stack) = $0 { stack } else { nil } }
    guard var whole = stacks.first, stacks.contains(where: { $0.solids.contains { $0.depth.height != 0 } }) else {
      throw ReliefError(
        "this look is flat, so it has no solid to write",
        fix: "Choose one with depth, such as raised, carved or coin. In a scene file, give a node a \"depth\".")
    }
    let back = whole.projection.matrix.inverse
    for other in stacks.dropFirst() {
      let step = Projection.identity.after(Matrix(translation: (back * other.projection.matrix).project(.zero)))
      whole.solids += other.solids.map { $0.projected(by: step) }
    }
    grain = (whole.box.center, whole.grainLength)
    if whole.fillsPage && !keepingSlab { whole.solids.removeFirst() }
    (isSlab, whole.fillsPage) = (whole.fillsPage && keepingSlab, false)
    whole.solids.removeAll { $0.box.isEmpty }
    (stack, box, projection) = (whole, whole.box, whole.projection)
    guard !box.isEmpty, box.corners.allSatisfy({ $0.length < 1e4 * whole.box.size.diagonal.max() }) else {
      throw .noSolid
    }
  }

  /// Pixels along its longer side.
  var span: Double {
    get { box.size.diagonal.max() * zoom }
    set { zoom = newValue / box.size.diagonal.max() }
  }

  /// The pixels of the stack's space that hold it, with the margin that a height field needs.
  var region: PixelRect { PixelRect(covering: box.scaled(by: Point(repeating: zoom))).expanded(by: 16).inEights }

  /// Throws if its outlines would not fit in memory, where all of them are held at once.
  func checkWork() throws(ReliefError) {
    guard stack.solids.reduce(0, { $0 + $1.box.area }) * zoom * zoom > 4e8 else { return }
    throw ReliefError("too many large solids overlap to be made into one object", fix: "Use fewer, or a smaller size.")
  }

  /// Puts a plate under the solids, unless they have one.
  /// - Parameters:
  ///   - color: The page's.
  ///   - joining: Whether loose pieces need one too. Otherwise only a cut in the page does.
  mutating func addPlate(color: RGBA, joining: Bool) {
    guard needsPlate(joining: joining) else { return }
    let (span, margin) = (span, 0.04 * (box.size.width + box.size.height))
    box = box.expanded(by: margin)
    let shape = Silhouette.path(
      Path(roundedRectangle: box.size, radii: Point(repeating: margin)).mapPoints { $0 + box.min })
    stack.solids.insert(Solid(Layer(shape, paint: .color(color.over(.white)))), at: 0)
    (self.span, isSlab) = (span, true)
  }

  /// The renderer's field of the stack without its upright walls, which it would blur. The outlines have those.
  var field: HeightField {
    var bevels = stack
    for index in stack.solids.indices { bevels.solids[index].depth.height = stack.solids[index].depth.rise }
    return HeightField(bevels, region: region, zoom: zoom, threads: min(Machine.processorCount, 8))
  }

  var outlines: [Outline] { stack.solids.indices.map { Outline(of: stack, solid: $0, zoom: zoom) } }

  /// Above the page, with walls that are antialiased.
  var heights: Bitmap<Float> {
    var heights = field.heights.bitmap
    for outline in outlines.flatMap({ [$0, $0.crease(of: stack, zoom: zoom)] }).compactMap({ $0 }) {
      outline.forEachPixel(in: region) { heights[$0, $1] += outline.wall * Float($2) / 255 }
    }
    return heights
  }

  private func needsPlate(joining: Bool) -> Bool {
    // The lowest level of artwork is no plate, even where it is in one piece.
    if joining && (stack.solids.count == 1 || !stack.solids[0].artwork.isEmpty) { return true }
    let region = region
    var (footprint, isCut) = (Mask(size: region.size, filledWith: 0), false)
    for outline in outlines {
      let isRaised = stack.solids[outline.solid].isRaised
      outline.forEachPixel(in: region) { x, y, covered in
        if isRaised { footprint[x, y] = max(footprint[x, y], covered) }
        if covered == 255 && footprint[x, y] == 0 { isCut = true }
      }
    }
    guard joining, !isCut else { return isCut }
    return Outline(coverage: footprint, region: region).borders.count { ($0.area > 0) == ($0.left != 0) } != 1
  }
}

extension ReliefError {
  static let noSolid: ReliefError = ReliefError(
    "the scene's solids have no area to make an object of", fix: "Give it something larger to draw.")
}
