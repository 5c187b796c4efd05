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

extension UInt32 {
  /// The largest difference in any channel.
  func levels(from other: UInt32) -> Int32 {
    Swift.max((channels &- other.channels).max(), (other.channels &- channels).max())
  }
}

/// A file's frames one after another, as ffmpeg decodes them.
func decodedPixels(_ path: String) throws -> [UInt32] {
  let scratch = try ScratchFolder()
  // Its own decoder of VP9 drops alpha.
  let input = (path.hasSuffix(".webm") ? ["-c:v", "libvpx-vp9"] : []) + ["-i", path]
  let outcome = try run(["ffmpeg", "-v", "error"] + input + ["-f", "rawvideo", "-pix_fmt", "bgra", scratch["raw"]])
  try #require(outcome.status == 0, "\(outcome.errors)")
  return try scratch.bytes("raw").withUnsafeBytes { Array($0.bindMemory(to: UInt32.self)) }
}
