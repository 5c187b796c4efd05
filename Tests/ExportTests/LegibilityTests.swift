import ReliefGraphics
import ReliefMotion
import ReliefScene
import TestSupport
import Testing

@testable import ReliefExport

@Suite struct LegibilityTests {
  let size = PixelSize(width: 300, height: 300)

  func block(in look: String) throws -> SceneDocument {
    try SceneSource.text("█", font: nil).load(ArtworkOptions(look: Look(rawValue: look)!))
  }

  @Test(arguments: [-1.0, 0, 1], [-1.0, 0, 1]) func foilStandsOutFromItsCardAtAnyTilt(roll: Double, pitch: Double)
    throws
  {
    let picture = try block(in: "foil").picture(at: Pose(roll: roll, pitch: pitch), size: size)
    // The card's red is 0.11.
    #expect(picture[150, 150].rgb.x > 0.3)
  }

  @Test(arguments: ["pin", "sticker"]) func glareLeavesMostOfALogoItsColour(look: String) throws {
    let files = try ScratchFolder()
    let disc =
      #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="4" fill="navy"/></svg>"#
    let scene = try SceneSource.artwork(files.write("disc.svg", disc)).load(ArtworkOptions(look: Look(rawValue: look)!))
    let counts = try [(0.0, 0.0), (-0.6, -0.6), (-1, -1), (0, -1), (-1, 0), (1, 1)].map { roll, pitch in
      try scene.picture(at: Pose(roll: roll, pitch: pitch), size: size).pixels.count { $0.rgb.z > $0.rgb.x + 0.2 }
    }
    #expect(counts[0] > 20_000 && counts.allSatisfy { $0 > counts[0] / 2 }, "\(counts)")
  }

  @Test(arguments: [("chrome", true), ("glass", false), ("pin", false)])
  func aBareMirrorHasAHaloOnAPicture(look: String, hasHalo: Bool) throws {
    let files = try ScratchFolder()
    let white = #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="white"/></svg>"#
    var onPicture = try block(in: look)
    try onPicture.choose(.picture(files.write("white.svg", white)))
    var onColor = onPicture
    (onColor.background, onColor.wallpaper) = (.white, nil)
    let levels = try [onPicture, onColor].map { document in
      try document.picture(at: .rest, size: size).pixels.reduce(0) { $0 + $1.rgb.y } / Double(size.area)
    }
    #expect((levels[0] < levels[1] - 0.01) == hasHalo, "\(levels)")
  }
}
