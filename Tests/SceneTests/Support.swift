import Foundation
import ReliefGraphics
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefUI
import TestSupport

let frozenFolder = Project.root + "/Tests/SceneTests/Frozen"

func frozenText(version: Int = 1) throws -> String {
  try String(contentsOfFile: frozenFolder + "/version\(version).json", encoding: .utf8)
}

func parse(_ bytes: some Sequence<UInt8>) throws(ReliefError) -> SceneDocument {
  try SceneDocument(parsing: Array(bytes), file: "my.json", folder: frozenFolder)
}

func parse(_ text: String) throws(ReliefError) -> SceneDocument { try parse(text.utf8) }

func scene(_ content: String) -> String { #"{"version": 3, "content": \#(content)}"# }

func look(_ name: String) -> Look { Look(rawValue: name)! }

/// The message of the error that `body` throws.
func message(_ body: () throws -> Any) -> String {
  do { _ = try body() } catch { return "\(error)" }
  return "no error"
}

extension SceneDocument {
  /// What is drawn at one pixel to a point.
  func layers(at pose: Pose = .rest) throws -> [Layer] { try solids(at: pose).map(\.layer) }

  func solids(at pose: Pose = .rest) throws -> [Solid] {
    let room = size ?? Page.defaultSize
    return try page.compose(pose: pose, pixels: PixelSize(width: Int(room.width), height: Int(room.height))).list.solids
  }
}

extension Layer {
  var frame: Rect { Rect(around: shape.bounds.corners.map(projection.matrix.project)) }
}

/// For a text whose strings have no slashes in pairs.
func uncommented(_ text: String) -> String { text.replacing(/\/\*(?s:.*?)\*\/|\/\/.*/, with: "") }
