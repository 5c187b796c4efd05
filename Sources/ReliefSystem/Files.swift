import Glibc

/// Reading files and taking paths apart. Relief does without Foundation, which would quadruple the program's size.
package enum Files {
  /// The whole of a file, or nil if it holds more than `limit` bytes.
  package static func read(_ path: String, limit: Int) throws(ReliefError) -> [UInt8]? {
    let descriptor = open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw .system("read it", file: path) }
    defer { close(descriptor) }
    var status = stat()
    guard fstat(descriptor, &status) != 0 || status.st_size <= limit else { return nil }

    var bytes: [UInt8] = []
    bytes.reserveCapacity(Int(status.st_size))
    var chunk = [UInt8](repeating: 0, count: 1 << 16)
    while bytes.count <= limit {
      let count = Glibc.read(descriptor, &chunk, chunk.count)
      if count == 0 { return bytes }
      if count < 0 && errno != EINTR { throw .system("read it", file: path) }
      bytes += chunk.prefix(max(count, 0))
    }
    return nil
  }

  package static func exists(_ path: String) -> Bool {
    access(path, F_OK) == 0
  }

  package static func isFolder(_ path: String) -> Bool {
    var status = stat()
    return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
  }

  /// Makes a folder and any missing parents.
  package static func makeFolder(_ path: String) throws(ReliefError) {
    guard !isFolder(path) else { return }
    if folder(of: path) != path { try makeFolder(folder(of: path)) }
    guard mkdir(path, 0o777) == 0 || isFolder(path) else {
      throw .system("make this folder", file: path, code: errno == EEXIST ? ENOTDIR : errno)
    }
  }

  /// The path from the root with links followed, or nil if nothing is there.
  package static func resolved(_ path: String) -> String? {
    guard let result = realpath(path, nil) else { return nil }
    defer { free(result) }
    return String(cString: result)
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
