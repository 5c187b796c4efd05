import ReliefExport
import ReliefMotion
import ReliefScene
import ReliefSystem

/// The options that only some formats take. What is not given is left to the scene.
struct ExportOptions: Sendable {
  /// Whether they ask for a loop or for a still, if they say.
  let loops: Bool?
  private var changes: [@Sendable (inout Export) -> Void] = []

  init(_ arguments: Arguments, start: Pose?) throws(ReliefError) {
    let seconds = try arguments[.loop].flatMap(Double.init(decimal:)) == 0 ? 0 : arguments.number(.loop, in: 0.01...600)
    loops = seconds.map { $0 > 0 }
    set(seconds) { $0.loop?.seconds = $1 }
    set(try arguments.number(.fps, in: 1...240)) { $0.loop?.framesPerSecond = $1 }
    set(try arguments.choice(.motion)) { $0.loop?.motion = $1 }
    set(start == .rest ? nil : start) { $0.loop?.start = $1 }
    set(try arguments.number(.sway, in: 0...10)) { export, sway in
      export.loop?.motion = .sway
      export.loop?.sway = sway
    }
    if arguments[.sway] != nil, try arguments.choice(.motion) ?? SceneExport.Motion.sway != .sway {
      throw ReliefError("--sway is for the motion sway", fix: "Leave out --sway or --motion.")
    }
    set(try arguments.value(.maxSize, Int.init(fileSize:))) { $0.budget = $1 }
    set(try arguments.value(.matte, SceneColor.init(parsing:))) { $0.matte = $1 }
    set(try arguments.choice(.dialect)) { $0.dialect = $1 }
    set(try arguments.value(.width, Double.init(length:))) { $0.document.export.millimetres = $1 }
  }

  func apply(to export: inout Export) {
    if export.format?.kind == .loop { export.loop = Export.Orbit(of: export.document) }
    for change in changes { change(&export) }
  }

  /// Throws if an option was given that the format has no use for.
  func check(_ arguments: Arguments, for format: Export.Format, at path: String) throws(ReliefError) {
    if loops == false && format.kind != .picture {
      throw ReliefError(file: path, "--loop 0 is for a still picture", fix: Self.endings { $0.kind == .picture })
    }
    if format.kind == .icon, let stray = [Option.size, .scale].first(where: { arguments[$0] != nil }) {
      throw ReliefError(file: path, "an icon has all its usual sizes", fix: "Leave out \(stray.flag).")
    }
    for setting in Export.Setting.allCases where !format.takes(setting) && (setting != .loop || loops == true) {
      guard let option = Option(rawValue: setting.rawValue), arguments[option] != nil else { continue }
      let wouldLoop = try Export.Format(of: path, loops: true).takes(setting) && setting != .budget
      throw ReliefError(
        file: path, "\(option.flag) does not apply to this \(format.title) file",
        fix: wouldLoop ? "Add --loop SECONDS." : Self.endings { $0.takes(setting) })
    }
  }

  private static func endings(where suits: (Export.Format) -> Bool) -> String {
    "End the name with one of: \(Help.suffixes(where: suits))."
  }

  private mutating func set<Value: Sendable>(
    _ value: Value?, _ change: @escaping @Sendable (inout Export, Value) -> Void
  ) {
    if let value { changes.append { change(&$0, value) } }
  }
}
