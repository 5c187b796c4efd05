internal import CGLib
import ReliefSystem

/// Reads what one SVG file links to: `data:` links, and files in or under its own folder. Nothing else is read for it,
/// as librsvg is given all of this inside the text.
final class LinkedFiles {
  /// Those that were read, from the SVG file's folder.
  private(set) var paths: Set<String> = []
  /// Each file that was looked for, as it then was.
  private(set) var versions: FileVersions = FileVersions()
  /// Those of the file and of all that it links to.
  var fonts: [FontFaceRule] = []
  private(set) lazy var folder: String? = Files.resolved(path).map(Files.folder)
  private let path: String
  /// Keeps files that link to each other from doing so without end.
  private var bytesLeft: Int = Limits.rasterBytes

  init(of path: String) {
    self.path = path
  }

  static func isOnTheWeb(_ link: String) -> Bool {
    ["http:", "https:", "//"].contains(where: link.prefix(6).lowercased().hasPrefix)
  }

  /// - Parameter start: The folder of the file that has the link. Nil for an embedded one, which can link to no file.
  /// - Returns: The bytes, and the folder that their own links start from.
  func read(_ link: String, from start: String?) throws(ReliefError) -> (bytes: [UInt8], folder: String?) {
    var found: (bytes: [UInt8]?, folder: String?)
    if link.prefix(5).lowercased() == "data:" {
      found.bytes = [UInt8](dataURL: link)
    } else if let folder, let path = start.flatMap({ find(link, from: $0) }) {
      paths.insert(String(path.utf8.dropFirst(folder.utf8.count).drop { $0 == UInt8(ascii: "/") }) ?? path)
      found = (try Files.read(path, limit: max(bytesLeft, 0)), Files.folder(of: path))
    } else {
      let place = Self.isOnTheWeb(link) ? "and Relief fetches nothing from the web" : "which is not in its folder"
      throw ReliefError("it links to \(link.prefix(120)), \(place)", fix: "Embed that, or put it in the same folder.")
    }
    bytesLeft -= max(found.bytes?.count ?? 0, 1 << 16)
    guard let bytes = found.bytes, bytesLeft >= 0 else {
      throw ReliefError("it links to more than the limit of 1 GB or 16,384 files", fix: "Simplify it, or export a PNG.")
    }
    return (bytes, found.folder)
  }

  /// Nil unless it is an ordinary file in or under the folder.
  private func find(_ link: String, from start: String) -> String? {
    guard let folder, !Self.isOnTheWeb(link) else { return nil }
    let address = String(systemBytes: [UInt8](percentEncoded: String(link.prefix { $0 != "#" && $0 != "?" })))
    let steps = address.split { $0 == "/" || $0 == "\\" }
    // A link from the root is to where the file was when it was saved, so its end is looked for where it is now.
    let isAbsolute = address.hasPrefix("/") || steps.first?.hasSuffix(":") == true
    return (0..<(isAbsolute ? min(steps.count, 64) : 1)).lazy.compactMap { skipped in
      String(
        taking: g_canonicalize_filename(
          steps.dropFirst(skipped).joined(separator: "/").systemString, start.systemString))
    }.first { path in
      versions.add(path)
      let prefix = folder == "/" ? folder : folder + "/"
      return path.hasPrefix(prefix) && Files.resolved(path)?.hasPrefix(prefix) == true && Files.kind(of: path) == .file
    }
  }
}

/// Some files as they were at one time, and that those which were not there were missing.
struct FileVersions: Sendable {
  private var versions: [String: FileVersion?] = [:]

  var isCurrent: Bool { versions.allSatisfy { FileVersion(of: $0.key) == $0.value } }

  mutating func add(_ path: String) {
    versions.updateValue(FileVersion(of: path), forKey: path)
  }
}
