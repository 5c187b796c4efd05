import ReliefGraphics
import ReliefSystem

/// An SVG or SVGZ file, checked against the limits and rewritten in a form that librsvg draws as a browser would.
struct SVGSource {
  let text: [UInt8]
  /// The size of its view box, if it has one.
  let viewBox: Size?
  /// Whether it has filters or masks.
  let hasEffects: Bool
  /// Whether it may take too long to draw between two frames. The file alone decides that, never a timing.
  let isSlow: Bool
  let namesBlack: Bool
  let warnings: [ReliefError]

  init(_ file: ArtworkFile) throws(ReliefError) {
    let root = try SVGReader.root(of: file)
    if let excess = SVGExpansion(of: root).excess { throw file.tooMuch(excess) }
    var typesetter = SVGTypesetter(for: root, fonts: file.links.fonts)
    Self.rewrite(root, with: &typesetter)
    let expansion = SVGExpansion(of: root)
    if let excess = expansion.excess { throw file.tooMuch(excess) }

    let viewBox = root.viewBox?.size
    let undrawable = try root.firstVisibleUndrawable { text throws(ReliefError) in
      try VectorDocument(SVGDrawing(text, viewBox: viewBox, of: file), of: file).raster(side: 512).picture
    }
    if let undrawable { throw undrawable.about(file.path) }

    let elements = root.elements
    self.viewBox = viewBox
    text = root.xml()
    hasEffects = elements.contains { ($0["filter"] ?? $0["mask"] ?? "none") != "none" }
    isSlow = hasEffects || elements.contains { $0.name == "image" } || text.count > 32 << 10 || expansion.copies > 200
    namesBlack = root.namesBlack
    warnings = typesetter.warnings.map { $0.about(file.path) }
  }

  /// Each step leaves less for the later ones to know of: values are plain before text is set, and all is shapes
  /// before anything is measured.
  private static func rewrite(_ root: SVGElement, with typesetter: inout SVGTypesetter) {
    root.giveUsesTheirViewports()
    root.copyWhatUsesDraw()
    root.resolveValues()
    root.moveRootStylesInside()
    for element in root.elements {
      element.drawForeignObject()
      element.expandDropShadows()
      typesetter.outline(element)
    }
    for element in root.elements {
      element.flattenTransform()
      element.defineClipShape()
      element.applyPathLength()
      element.applyVectorEffect()
      element.checkPaints()
      element.checkTile()
      element.hideIfGhost()
      element.dropOddCoordinate()
      element.stretchClipOverBounds()
    }
    root.turnHardClipsIntoMasks()
  }
}
