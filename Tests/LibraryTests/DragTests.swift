import ReliefGraphics
import Testing

@testable import Relief

/// A card of 100 by 60 points in the middle of 300 by 200, at two pixels to a point.
@MainActor @Suite struct DragTests {
  struct Card: View {
    var minimumDistance = 10.0
    var space = CoordinateSpace.local
    let log: Box<[String]>
    @State private var offset = CGSize.zero

    var body: some View {
      Color.red.frame(width: 100, height: 60).offset(offset).gesture(
        DragGesture(minimumDistance: minimumDistance, coordinateSpace: space)
          .onChanged { offset = $0.translation }
          .onEnded { log.value?.append("\(Int($0.startLocation.x)),\(Int($0.startLocation.y)) \(Int(offset.width))") })
    }
  }

  let log: Box<[String]> = Box()

  init() { log.value = [] }

  /// Presses at the first point, moves through the rest with a frame at each, and lets go.
  /// - Returns: Where the frontmost card's corner is then.
  @discardableResult private func drag(_ points: Point..., on shown: Shown) throws -> Point? {
    var drag = Drag(at: points[0], on: try shown.page(scale: 2), scale: 2)
    for point in points.dropFirst() {
      drag?.move(to: point)
      try shown.frames()
    }
    drag?.end()
    return try shown.page(scale: 2).list.layers.last.map { $0.projection.matrix.project(.zero) / 2 }
  }

  @Test func aViewFollowsADragAndIsCaughtWhereItWasLeft() throws {
    let shown = Shown { [log] in Card(log: log) }
    #expect(try drag([20, 20], [60, 60], on: shown) == [100, 70])
    #expect(try drag([110, 80], [115, 85], on: shown) == [100, 70] && log.value == [])
    #expect(try drag([110, 80], [130, 80], [200, 100], on: shown) == [190, 90])
    #expect(try drag([280, 140], [250, 140], [277, 140], on: shown) == [97, 70])
    #expect(log.value == ["10,10 90", "180,70 -3"])
  }

  @Test func theFrontmostTakesAClickIfItAsksForNoDistance() throws {
    let shown = Shown { [log] in
      Card(minimumDistance: 0, log: log).overlay(Card(minimumDistance: 0, space: .global, log: log))
    }
    try drag([110, 80], on: shown)
    #expect(log.value == ["110,80 0"])
  }

  @Test func theScreenIsThePicture() throws {
    struct Half: View {
      var body: some View { Color.red.frame(width: UIScreen.main.bounds.width / 2, height: UIScreen.main.bounds.midY) }
    }
    #expect(try same(Half(), Color.red.frame(width: 30, height: 20)))
  }
}
