import ReliefGraphics
import ReliefSystem
import TestSupport
import Testing

@testable import ReliefText

struct SymbolTests {
  @Test(arguments: Symbols.names)
  func aSymbolIsDrawnAsLibrsvgDrawsIt(name: String) throws {
    let (figure, folder) = (try Symbols.figure(named: name), try ScratchFolder())
    let file = "\(Project.root)/Assets/symbols/\(name).svg"
    try run(["rsvg-convert", "--zoom=4", "--background-color=white", "--output", folder["truth.png"], file])
    #expect(figure.mask(scale: 4).mismatch(with: try Mask(file: folder["truth.png"])) < 0.002)
    #expect(try Symbols.figure(named: name) === figure)
    #expect(figure.bounds.corners.allSatisfy(Rect(size: figure.size).contains))
  }

  @Test(arguments: Symbols.names)
  func aSymbolHasNoKinks(name: String) throws {
    for polygon in try Symbols.figure(named: name).path.polygons(scale: Point(50, 50)) {
      let steps = zip(polygon, polygon.dropFirst()).map { ($1 - $0) / ($1 - $0).length }
      #expect(zip(steps, steps.dropFirst() + steps.prefix(1)).allSatisfy { ($0 - $1).length < 0.06 })
    }
  }

  @Test func anUnknownNameSuggestsTheNearest() {
    let error = #expect(throws: ReliefError.self) { try Symbols.figure(named: "arrow.down.mesage") }
    #expect(error?.fix == "Did you mean \"arrow.down.message.fill\"?")
  }
}
