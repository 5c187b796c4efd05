import Foundation
import ReliefGraphics
import ReliefMotion
import ReliefRaster
import ReliefScene
import TestSupport
import Testing

let frozenScene = Project.root + "/Tests/SceneTests/Frozen/version1.json"
let frozenScene2 = Project.root + "/Tests/SceneTests/Frozen/version2.json"

func parse(_ content: String, size: String = "[40, 30]", background: String = "white") throws -> SceneDocument {
  let text = #"{"size": \#(size), "background": "\#(background)", "content": \#(content)}"#
  return try SceneDocument(parsing: Array(text.utf8), file: "test.json")
}

extension SceneDocument {
  func picture(at pose: Pose, size: PixelSize) throws -> Picture {
    Renderer().picture(of: try page.compose(pose: pose, pixels: size).list)
  }
}

/// A file's frames one after another, as ffmpeg decodes them.
func decodedPixels(_ path: String) throws -> [UInt32] {
  let scratch = try ScratchFolder()
  let outcome = try run(["ffmpeg", "-v", "error", "-i", path, "-f", "rawvideo", "-pix_fmt", "bgra", scratch["raw"]])
  try #require(outcome.status == 0, "\(outcome.errors)")
  return try scratch.bytes("raw").withUnsafeBytes { Array($0.bindMemory(to: UInt32.self)) }
}
