import Foundation

/// A temporary folder that is removed with its contents when the test lets go of it.
package final class ScratchFolder: Sendable {
  package let path = NSTemporaryDirectory() + "relief-test-" + UUID().uuidString

  package init() throws {
    try FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true)
  }

  deinit {
    try? FileManager.default.removeItem(atPath: path)
  }

  package subscript(name: String) -> String { path + "/" + name }

  /// Every name in the folder, hidden ones too.
  package var names: [String] { ((try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []).sorted() }

  @discardableResult
  package func write(_ name: String, _ bytes: some Sequence<UInt8>) throws -> String {
    try Data(bytes).write(to: URL(fileURLWithPath: self[name]))
    return self[name]
  }

  @discardableResult
  package func write(_ name: String, _ text: String) throws -> String { try write(name, text.utf8) }

  package func bytes(_ name: String) throws -> [UInt8] { Array(try Data(contentsOf: URL(fileURLWithPath: self[name]))) }
  package func text(_ name: String) throws -> String { String(decoding: try bytes(name), as: UTF8.self) }
}
