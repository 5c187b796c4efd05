import Foundation
import TestSupport

/// Runs the real program, with no display, under a cap on its memory and its processor time.
@discardableResult
func relief(_ words: String..., megabytes: Int = 400) throws -> Outcome {
  try relief(words, megabytes: megabytes)
}

@discardableResult
func relief(_ words: [String], megabytes: Int = 400) throws -> Outcome {
  try run(
    ["prlimit", "--data=\(megabytes << 20)", "--cpu=100", Project.relief] + words,
    environment: ["DISPLAY": nil, "WAYLAND_DISPLAY": nil], seconds: 300)
}

/// Runs a line of shell in which `$0` is the program.
func shell(_ line: String) throws -> Outcome {
  try run(["bash", "-o", "pipefail", "-c", line, Project.relief])
}

extension ScratchFolder {
  func scene(_ content: String) throws -> String {
    try write("scene.json", #"{"version": 1, "size": [64, 48], "content": \#(content)}"#)
  }

  /// The width and height in a PNG file's header.
  func pictureSize(_ name: String) throws -> [Int] {
    let bytes = try bytes(name)
    return [16, 20].map { bytes.dropFirst($0).prefix(4).reduce(0) { $0 << 8 | Int($1) } }
  }
}
