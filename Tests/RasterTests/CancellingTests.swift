import ReliefGraphics
import ReliefRaster
import Testing

@Suite struct CancellingTests {
  /// From the first mask to the last row of tiles.
  @Test(arguments: [0, 1, 4, 9, 12, 15]) func anAbandonedFrameSpoilsNoLaterOne(patience: Int) {
    let layers = (1...4).map { index in
      let shape = Silhouette.roundedRectangle(Size(width: 150 - 30 * Double(index), height: 120), radii: Point(20, 20))
      return DisplayList.Item.layer(
        Layer(shape, paint: .color(.white), effects: [.innerShadow(Shadow(color: .black, radius: 5))]))
    }
    let list = DisplayList(size: PixelSize(width: 160, height: 160), background: .black, items: layers)
    let (renderer, screen) = (Renderer(threads: 1), Offscreen(size: list.size))
    var questions = 0
    renderer.isCancelled = {
      questions += 1
      return questions > patience
    }
    renderer.draw(list, on: screen.surface)
    let whole = Renderer().picture(of: list)
    #expect(renderer.wasAbandoned && screen.picture != whole)
    renderer.isCancelled = { false }
    renderer.draw(list, on: screen.surface)
    #expect(!renderer.wasAbandoned && screen.picture == whole)
  }
}
