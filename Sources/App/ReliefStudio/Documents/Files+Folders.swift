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

  /// Makes the copy's folder too.
  static func copy(_ file: String, to path: String) throws(ReliefError) {
    guard let bytes = try read(file, limit: Limits.rasterBytes) else {
      throw ReliefError(file: file, "it is too large to copy")
    }
    try makeFolder(folder(of: path))
    try write(bytes, to: path)
  }

  static func write(_ bytes: [UInt8], to path: String) throws(ReliefError) {
    let file = try AtomicFile(path)
    try file.write(bytes)
    try file.commit()
  }
}
