internal import CGLib
import ReliefSystem
import ReliefWindow

extension OutputFolder {
  /// Opens it in the desktop's file manager.
  func show() throws(ReliefError) {
    try Files.makeFolder(path)
    var words = [g_strdup("xdg-open"), g_strdup(path.systemString), nil]
    defer { words.forEach { g_free($0) } }
    // Standard output is kept for the paths of files.
    let flags = GSpawnFlags(G_SPAWN_SEARCH_PATH.rawValue | G_SPAWN_STDOUT_TO_DEV_NULL.rawValue)
    guard g_spawn_async(nil, &words, nil, flags, nil, nil, nil, nil) != 0 else {
      throw ReliefError(file: path, "nothing here opens a folder", fix: "Install xdg-utils.")
    }
  }
}
