import ReliefSystem

extension Files {
  /// Where Relief keeps what should outlive a run.
  static var stateFolder: String? {
    let chosen = environment("XDG_STATE_HOME").flatMap { $0.hasPrefix("/") ? $0 : nil }
    return (chosen ?? environment("HOME").map { $0 + "/.local/state" }).map { $0 + "/relief" }
  }

  /// The paths of all that a folder holds, but for what is hidden, in the order of their names.
  static func contents(of folder: String) -> [String] {
    names(in: folder).filter { !$0.hasPrefix(".") }.map { ($0.lowercased(), $0) }.sorted(by: <).map {
      absolute($1, from: folder)
    }
  }
}
