import ReliefGraphics
import ReliefImage
import ReliefParts

extension View {
  /// Makes all that is inside into one thing, which may reach beyond the view's frame.
  ///
  ///     Image(path: "logo.svg").object(.pin)
  ///
  /// Turn and move the whole object: a view inside it keeps its place and its fill, but not its own turn or depth.
  public func object(_ object: Object) -> some View {
    Styled(content: self) { environment in
      guard environment.style.paint == .color(.black) else { return }
      environment.style.paint = object.ink.map { .color($0.rgba) } ?? .original
    }
    .effect { frame, canvas, draw in canvas.add(object, in: frame, draw: draw) }
  }
}

extension Canvas {
  /// Layout rounds to pixels. With so many, the artwork is the same at whatever size it is shown.
  private static let finePixels: Double = 0x1p20

  fileprivate mutating func add(_ object: Object, in frame: Rect, draw: (inout Canvas) -> Void) {
    guard !isRecordingArtwork else { return draw(&self) }
    var fine = Canvas(scale: (Self.finePixels / max(frame.size.diagonal.max(), 1e-3)).binade)
    let corner = fine.snapped(frame).min
    (fine.isRecordingArtwork, fine.partEdits) = (true, partEdits)
    fine.stacked(draw)
    let (box, shrink) = (snapped(frame), scale / fine.scale)
    regions += fine.regions.map {
      Region(
        id: $0.id, frame: $0.frame, matrix: projection.matrix * Matrix(scale: shrink, translation: .zero) * $0.matrix)
    }
    let drawn = fine.items.flatMap(\.solids)
    // Steps of 64 hide how the frame's place rounds those inside it.
    let origins = drawn.map { (($0.origin - corner) / 64).rounded(.toNearestOrEven) * 64 }
    guard let whole = Shaping.of(zip(drawn, origins).map { $0.source(at: $1) }),
      let shaping = whole.editing(fine.partEdits.map { (($0.point * fine.scale - corner) * whole.zoom, $0.edit) })
    else { return }
    let layers = zip(drawn, origins).map { solid, origin in
      Layer(solid.layer.shape, paint: solid.layer.paint, projection: .identity.after(Matrix(translation: origin)))
        .scaled(by: Point(repeating: shrink))
    }
    let artwork = shaping.patching(layers, scale: Point(repeating: shrink / shaping.zoom))

    var stacks: [Stack] = []
    for piece in object.pieces where piece.fill != .plate || object.plate != nil {
      var solid = object.solid(piece, of: shaping, scale: shrink / shaping.zoom, artwork: artwork)
      (solid.id, solid.depth.light, solid.depth.softness) = (solidID, drawn[0].depth.light, drawn[0].depth.softness)
      if object.hasHalo && stacks.isEmpty {
        let length = shaping.length * shrink / shaping.zoom
        solid.layer.effects = [(0.01, 1), (0.03, 0.6), (0.08, 0.6)].map { radius, opacity in
          .dropShadow(Shadow(color: RGBA.black.faded(by: opacity), radius: radius * length))
        }
      }
      // Glass bends what has been drawn before it, so it cannot share a height field with that.
      if let last = stacks.last?.solids.last, (last.depth.finish.clarity > 0) == (piece.finish.clarity > 0) {
        stacks[stacks.count - 1].append(solid)
      } else {
        stacks.append(Stack(solid, projection: projection.after(Matrix(translation: box.min))))
      }
    }
    if stacks.first?.solids.count ?? 0 > 1 { stacks[0].fillsPage = object.fillsPage }
    items += stacks.map(DisplayList.Item.stack)
  }
}

extension Object {
  /// - Parameters:
  ///   - piece: One of its own.
  ///   - shaping: Of the artwork.
  ///   - scale: The picture's pixels in one of the shaping's.
  ///   - artwork: In the picture's pixels.
  fileprivate func solid(_ piece: Piece, of shaping: Shaping, scale: Double, artwork: [Layer]) -> Solid {
    let length = pieces.contains { $0.outline == .disc } ? 2 * shaping.radius : shaping.length
    let figure = shaping.figure(piece.outline, grow: piece.grow * length, seam: piece.seam * length)
    var depth = Depth()
    (depth.height, depth.bevel, depth.profile) = (piece.height, piece.bevel, piece.profile)
    (depth.finish, depth.substance, depth.grain) = (piece.finish, piece.substance, piece.grain)
    // A wall that is high for the width of the strokes would hide them.
    if [.artwork, .cells, .marks].contains(piece.outline), let stroke = shaping.stroke(where: \.isMark) {
      let widest = stroke / length
      if depth.profile == .dome || depth.profile == .round && piece.outline == .marks && depth.height > 0 {
        depth = depth.scaled(by: min((depth.profile == .dome ? 1.5 : 0.2) * widest / max(depth.bevel, 1e-9), 1))
      }
      // Fine glass has no room to bend anything, so it is milky.
      depth.finish.clarity *= min(0.35 + 7 * widest, 1)
      if depth.profile == .flat {
        depth = depth.scaled(by: min(shaping.widestBevel / length / max(depth.bevel, 1e-9), 1))
      }
      let size = abs(depth.height)
      depth.height *= min((min(depth.bevel, size) + 0.45 * widest) / max(size, 1e-9), 1)
    }
    let paint: Paint =
      switch piece.fill {
      case .artwork: .original
      case .plate: .color(plate?.rgba ?? .clear)
      case .color(let color): .color(color.rgba)
      }
    var solid = Solid(
      Layer(.figure(figure, scale: Point(repeating: scale)), paint: paint), depth: depth.scaled(by: length * scale))
    if piece.fill == .artwork { solid.artwork = artwork }
    return solid
  }
}

extension Solid {
  func source(at origin: Point) -> Shaping.Source {
    Shaping.Source(layer.shape, at: origin, isPhotograph: layer.shape.artwork?.palette.isPhotograph == true)
  }
}

extension Silhouette {
  var artwork: Artwork? {
    if case .figure(let reference, _) = self { reference.figure as? Artwork } else { nil }
  }
}
