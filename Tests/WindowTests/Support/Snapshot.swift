import Foundation
import TestSupport
import Testing

/// A picture file as ImageMagick reads it.
struct Snapshot {
  let path: String
  let width: Int
  let height: Int
  /// From the tEXt chunks, or NaN.
  let roll: Double
  let pitch: Double
  let rgba: [UInt8]

  init(_ path: String) throws {
    let scratch = try ScratchFolder()
    let facts = try run([
      "convert", path, "-print", "%w,%h,%[roll],%[pitch]", "-depth", "8", "rgba:" + scratch["raw"],
    ])
    let numbers = facts.output.split(separator: ",", omittingEmptySubsequences: false).map { Double($0) ?? .nan }
    try #require(numbers.count == 4 && numbers[0] > 0, "\(facts.errors)")
    (self.path, width, height, roll, pitch) = (path, Int(numbers[0]), Int(numbers[1]), numbers[2], numbers[3])
    rgba = try scratch.bytes("raw")
  }

  /// What `relief render` makes of these arguments at another picture's size and pose.
  init(rendering arguments: [String], like other: Snapshot) throws {
    let scratch = try ScratchFolder()
    let pose = other.roll.isNaN ? [] : ["--roll", "\(other.roll)", "--pitch", "\(other.pitch)"]
    let rest = ["--size", "\(other.width)x\(other.height)", "--output", scratch["rendered.png"]]
    let outcome = try run([Project.relief, "render"] + arguments + pose + rest)
    try #require(outcome.status == 0, "\(outcome.errors)")
    try self.init(scratch["rendered.png"])
  }

  subscript(x: Int, y: Int) -> [UInt8] { Array(rgba[4 * (y * width + x)..<4 * (y * width + x + 1)]) }

  /// Whether the pixels are the same, but for so many rows at the bottom, where the window has its hint.
  func matches(_ other: Snapshot, sparing rows: Int = 0) -> Bool {
    width == other.width && height == other.height && memcmp(rgba, other.rgba, 4 * width * max(height - rows, 0)) == 0
  }
}
