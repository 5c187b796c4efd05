import CGLib
import Glibc

/// Files and folders, and taking paths apart.
package enum Files {
  package enum Kind {
    case file, folder, pipe, device
  }

  /// The whole of a file, or nil if it holds more than `limit` bytes.
  package static func read(_ path: String, limit: Int) throws(ReliefError) -> [UInt8]? {
    guard status(of: path)?.st_size ?? 0 <= limit else { return nil }
    let bytes = try InputFile(path).read(upTo: limit + 1)
    return bytes.count <= limit ? bytes : nil
  }

  /// What `stat` says, with links followed, or nil with `errno` set.
  static func status(of path: String) -> stat? {
    var status = stat()
    return stat(path.systemString, &status) == 0 ? status : nil
  }

  /// Nil if nothing is there.
  package static func kind(of path: String) -> Kind? {
    status(of: path).map { [S_IFREG: .file, S_IFDIR: .folder, S_IFIFO: .pipe][$0.st_mode & S_IFMT] ?? .device }
  }

  package static func exists(_ path: String) -> Bool { kind(of: path) != nil }
  package static func isFolder(_ path: String) -> Bool { kind(of: path) == .folder }

  package static func size(of path: String) -> Int? { status(of: path)?.st_size }

  package static func isWritable(_ path: String) -> Bool { access(path.systemString, W_OK) == 0 }

  /// Removes a file or an empty folder.
  /// - Returns: Whether it did.
  @discardableResult
  package static func remove(_ path: String) -> Bool { Glibc.remove(path.systemString) == 0 }

  /// Renames a file or a folder in one step, over any file that is there.
  package static func move(_ path: String, to destination: String) throws(ReliefError) {
    guard rename(path.systemString, destination.systemString) == 0 else { throw .system("move it", file: path) }
  }

  /// The desktop's folder for pictures, which has another name in each language.
  package static var picturesFolder: String? {
    g_get_user_special_dir(G_USER_DIRECTORY_PICTURES).map { String(systemString: $0) }
  }

  /// What a folder holds, in no order.
  package static func names(in folder: String) -> [String] {
    guard let stream = opendir(folder.systemString) else { return [] }
    defer { closedir(stream) }
    var names: [String] = []
    while let entry = readdir(stream), let name = entry.pointer(to: \.d_name) {
      names.append(String(systemString: name))
    }
    return names.filter { $0 != "." && $0 != ".." }
  }

  /// Makes a folder and any missing parents.
  package static func makeFolder(_ path: String) throws(ReliefError) {
    guard g_mkdir_with_parents(path.systemString, 0o777) == 0 else {
      throw .system("make this folder", file: path)
    }
  }

  /// The path from the root with links followed, or nil if nothing is there.
  package static func resolved(_ path: String) -> String? {
    String(taking: realpath(path.systemString, nil))
  }

  /// Where writing to `path` leads, even through a link to a file that is not there yet.
  package static func destination(of path: String) -> String {
    var path = path
    var target = [UInt8](repeating: 0, count: Int(PATH_MAX))
    // Linux gives up after as many links.
    for _ in 0..<40 {
      let count = readlink(path.systemString, &target, target.count)
      guard count > 0 else { break }
      path = absolute(String(systemBytes: target[..<count]), from: folder(of: path))
    }
    return path
  }

  /// `path` as seen from `folder`, which is the current one unless given.
  package static func absolute(_ path: String, from folder: String = ".") -> String {
    guard path.utf8.first != slash else { return path }
    let base = resolved(folder) ?? folder
    return (base == "/" ? "" : base) + "/" + path
  }

  package static func folder(of path: String) -> String {
    guard let last = path.utf8.lastIndex(of: slash) else { return "." }
    return last == path.startIndex ? "/" : String(decoding: path.utf8[..<last], as: UTF8.self)
  }

  package static func name(of path: String) -> String {
    path.utf8.split(separator: slash).last.map { String(decoding: $0, as: UTF8.self) } ?? path
  }

  /// The name without its extension.
  package static func stem(of path: String) -> String {
    let name = name(of: path)
    guard let dot = name.lastIndex(of: "."), dot != name.startIndex else { return name }
    return String(name[..<dot])
  }

  /// The extension in lower case, without its dot.
  package static func suffix(of path: String) -> String {
    name(of: path).dropFirst(stem(of: path).count + 1).lowercased()
  }

  private static let slash: UInt8 = UInt8(ascii: "/")
}
