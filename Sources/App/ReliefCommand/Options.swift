enum Command: String, CaseIterable {
  /// What runs when no command is named.
  case window
  case render, icons, bench, attitude, scenes, looks, gamepads

  static let named: [Command] = allCases.filter { $0 != .window }

  var spelling: String { self == .window ? "the window" : "\"relief \(self)\"" }
}

/// Every option that takes a value. The parser and the help are both driven by this.
enum Option: String, CaseIterable {
  case roll, pitch, size, scale, background, threads
  case text, font, look, fill, plate, mask, template
  case output, loop, fps, motion, sway, matte, dialect, tag, width, frames
  case maxSize = "max-size"
  case screenshots, orientation, record, replay
  case motionRate = "motion-rate"

  /// Those that style artwork.
  static let ofLooks: [Option] = [.look, .fill, .plate]

  var flag: String { "--" + rawValue }

  var commands: [Command] {
    switch self {
    case .roll, .pitch, .background, .threads, .text, .font, .look, .fill, .plate, .mask:
      [.window, .render, .icons, .bench]
    case .size, .scale: [.window, .render, .bench]
    case .output: [.render, .icons, .bench]
    case .template: [.render, .icons]
    case .loop, .fps, .motion, .sway, .maxSize, .matte, .dialect, .tag, .width: [.render]
    case .frames: [.bench]
    case .orientation: [.window, .attitude]
    case .screenshots, .motionRate, .record, .replay: [.window]
    }
  }
}
