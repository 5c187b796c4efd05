import ReliefGraphics
import ReliefParts
import ReliefSystem
import ReliefUI

package struct ScenePartEdit: Equatable, Sendable {
  /// In shares of the node's own view.
  package var point: Point
  package var fill: SceneColor?
  package var lift: Int = 0
  package var isHidden: Bool = false

  package static let lifts: ClosedRange<Int> = -3...3
  package static let mostOnNode: Int = 256

  package init(at point: Point) { self.point = point }

  fileprivate var edit: PartEdit {
    PartEdit(at: UnitPoint(x: point.x, y: point.y), fill: fill?.color, lift: lift, hidden: isHidden)
  }

  fileprivate var swift: String {
    call(
      "PartEdit", "at: UnitPoint(x: \(point.x.swift), y: \(point.y.swift))", fill.map { "fill: \($0.swift)" },
      lift == 0 ? nil : "lift: \(lift)", isHidden ? "hidden: true" : nil)
  }
}

extension Feature {
  static let parts: Feature = Feature(
    keys: [
      Key("parts", \.parts, .parts, about: "Changes to the parts of a solid or an object, each named by a point.")
    ],
    viewModifiers: { node, _, _ in
      guard !node.parts.isEmpty else { return [] }
      let edits = node.parts.map(\.edit)
      return [
        Modifier(".parts([\n" + node.parts.map { "  \($0.swift),\n" }.joined() + "])") { view, _ in view.parts(edits) }
      ]
    })
}

extension Codec<[ScenePartEdit]> {
  fileprivate static let parts: Codec = Codec<ScenePartEdit>.object(
    "a part", defaults: ScenePartEdit(at: .zero),
    [
      Key("at", \.point, Codec<Double>.number.tuple("x", "y").map({ Point($0) }, back: { [$0.x, $0.y] }), .required),
      Key("fill", \.fill, .color), Key("lift", \.lift, lift), Key("hidden", \.isHidden, .flag),
    ]
  ).list(of: "parts on a node", limit: ScenePartEdit.mostOnNode)

  private static let lift: Codec<Int> = Codec<Double>
    .number(in: Double(ScenePartEdit.lifts.lowerBound)...Double(ScenePartEdit.lifts.upperBound))
    .checking(["multipleOf": 1]) { $0 == $0.rounded() ? nil : ReliefError("this must be a whole number of levels") }
    .map({ Int($0) }, back: { Double($0) })
}

/// A part of a text, a shape or some artwork, even if it is hidden. Points are shares of the node's own view.
package struct ScenePart: Sendable {
  package let index: Int
  package let outline: Path
  package let color: RGBA
  /// Which of the node's `parts` changes it.
  package let edit: Int?
}

extension SceneDocument {
  package func part(at point: Point, of path: NodePath) -> ScenePart? {
    parts(of: path) { _, index in [index(point)].filter { $0 >= 0 } }.first
  }

  package func largestParts(_ count: Int, of path: NodePath) -> [ScenePart] {
    parts(of: path) { all, _ in Array(all.indices.sorted { all[$0].area > all[$1].area }.prefix(count)).sorted() }
  }

  /// - Parameter choose: Given them all, and a way to find the one at a point.
  private func parts(of path: NodePath, choose: ([Parts.Part], (Point) -> Int) -> [Int]) -> [ScenePart] {
    var alone = isolating(path)
    alone.content.changeAll { ($0.object, $0.depth, $0.rotations, $0.offset) = (nil, nil, [], .zero) }
    let (id, side) = (
      alone.content.id, 4 * Int(saturating: (size ?? Page.defaultSize).diagonal.max()).clamped(to: 1...2048)
    )
    alone.content.keyline = false
    var page = alone.page { $0.id == id }
    page.size = size ?? Page.defaultSize
    guard content[path].children.isEmpty,
      let drawn = try? page.compose(pose: .rest, pixels: PixelSize(width: side, height: side)),
      let region = drawn.regions.first, let layer = drawn.list.items[region.items].flatMap(\.solids).last?.layer,
      let (shaping, scale) = layer.shaping
    else { return [] }
    let box = Rect(around: region.frame.corners.map(region.matrix.project)).moved(by: -Solid(layer).origin)
    func part(_ point: Point) -> Int { shaping.part(at: (box.min + point * box.size.diagonal) / scale) }
    return choose(shaping.parts.parts, part).map { found in
      ScenePart(
        index: found, outline: shaping.outline(of: found).mapPoints { ($0 * scale - box.min) / box.size.diagonal },
        color: shaping.parts.parts[found].color, edit: content[path].parts.lastIndex { part($0.point) == found })
    }
  }
}
