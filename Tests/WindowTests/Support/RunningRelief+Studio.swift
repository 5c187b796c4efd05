import Foundation
import TestSupport
import Testing

/// The studio's controls, which RELIEF_TRACE=controls reports by name.
extension RunningRelief where Screen == X11Desktop {
  /// With no desktop chooser, unless `environment` gives one.
  static func studio(_ arguments: String..., environment: [String: String?] = [:]) throws -> RunningRelief {
    let settings: [String: String?] = ["RELIEF_TRACE": "controls", "PATH": "/nowhere", "DBUS_SESSION_BUS_ADDRESS": nil]
    return try RunningRelief(arguments + ["--size", "900x700"], environment: settings.merging(environment) { $1 })
  }

  private var layouts: [Substring] {
    child.errors.split(separator: "\n", omittingEmptySubsequences: false).dropLast().filter {
      $0.hasPrefix("relief: controls ")
    }
  }

  /// Waits until the control is on show.
  func place(of id: String) throws -> (x: Int, y: Int) {
    var numbers: [Int] = []
    let isShown = eventually {
      let entry = layouts.last?.dropFirst("relief: controls ".count).split(separator: ";").first {
        $0.hasPrefix(id + "=")
      }
      numbers = entry?.dropFirst(id.count + 1).split(separator: ",").compactMap { Int($0) } ?? []
      return numbers.count == 2
    }
    try #require(isShown, "\(id) is not among \(layouts.last ?? "")\n\(messages)")
    return (numbers[0], numbers[1])
  }

  func click(_ ids: String...) throws {
    for id in ids {
      let (x, y) = try place(of: id)
      try click(x, y)
    }
  }

  /// Types once that field is on show, and presses Enter.
  func enter(_ text: String, in id: String) throws {
    _ = try place(of: id)
    try desktop.run("xdotool", "type", "--", text)
    try press("Return")
  }
}
