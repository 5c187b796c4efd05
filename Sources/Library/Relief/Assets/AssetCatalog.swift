import Foundation
import ReliefSystem
import ReliefUI
import Synchronization

/// Where `Color("name")`, `Image("name")` and symbols that Relief lacks are found.
public enum AssetCatalog {
  private struct Index {
    var folders: [String]?
    /// For each folder that has been read, the files and sets that go by each name.
    var contents: [String: [String: [URL]]] = [:]
  }

  private static let index: Mutex<Index> = Mutex(Index())

  /// Asset catalogues and plain folders, which are searched in order. Set it before any named colour is made.
  ///
  /// At first it has each `.xcassets` catalogue and `Assets` folder that lies beside the program, in its resource
  /// bundles, in the working directory, or in a folder of `Sources` there.
  public static var folders: [String] {
    get {
      index.withLock { index in
        let folders = index.folders ?? usualFolders()
        index.folders = folders
        return folders
      }
    }
    set { index.withLock { $0 = Index(folders: newValue) } }
  }

  /// Everything of that name in the first folder that has one of those extensions.
  static func find(_ name: String, extensions: [String], in bundle: Bundle?) -> [URL] {
    for folder in (bundle.map { catalogs(in: $0.bundleURL) + [$0.bundlePath] } ?? []) + folders {
      let found = contents(of: folder)[name, default: []].filter { extensions.contains($0.pathExtension.lowercased()) }
      if !found.isEmpty { return found }
    }
    return []
  }

  static func missing(_ kind: String, named name: String) -> ReliefError {
    let place = folders.isEmpty ? "an Assets.xcassets or Assets folder beside the program" : folders[0]
    return ReliefError(
      "there is no \(kind) \(name.quotedBriefly)", fix: "Add it to \(place), or set AssetCatalog.folders.")
  }

  /// Reads the `Contents.json` of a set.
  static func read<Contents: Decodable>(_ set: URL) throws(ReliefError) -> Contents {
    let file = set.appendingPathComponent("Contents.json")
    do {
      return try JSONDecoder().decode(Contents.self, from: Data(contentsOf: file))
    } catch {
      throw ReliefError(file: file.path, "it is missing, or is not as Xcode writes it", fix: "Save it again in Xcode.")
    }
  }

  private static func usualFolders() -> [String] {
    let program = Bundle.main.bundleURL
    let here = URL(fileURLWithPath: ".")
    let bundles = children(of: program).filter { $0.pathExtension == "resources" }
    return ([program] + bundles + [here] + children(of: here.appendingPathComponent("Sources"))).flatMap(catalogs)
  }

  private static func catalogs(in folder: URL) -> [String] {
    children(of: folder).filter { $0.pathExtension == "xcassets" || $0.lastPathComponent == "Assets" }.map(\.path)
  }

  private static func children(of folder: URL) -> [URL] {
    let names = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
    return names.sorted().map(folder.appendingPathComponent)
  }

  /// An asset goes by its own name, and by that with the names of its folders, as in a catalogue's namespaces.
  private static func contents(of folder: String) -> [String: [URL]] {
    if let contents = index.withLock({ $0.contents[folder] }) { return contents }
    var contents: [String: [URL]] = [:]
    for path in ((try? FileManager.default.subpathsOfDirectory(atPath: folder)) ?? []).sorted() {
      let steps = path.split(separator: "/").map(String.init)
      guard !steps.dropLast().contains(where: { $0.contains(/\.[a-z]+set$/) }) else { continue }
      let file = URL(fileURLWithPath: folder).appendingPathComponent(path)
      let stem = file.deletingPathExtension().lastPathComponent.replacing(/@[123]x$/, with: "")
      for start in steps.indices {
        contents[(steps[start...].dropLast() + [stem]).joined(separator: "/"), default: []].append(file)
      }
    }
    index.withLock { $0.contents[folder] = contents }
    return contents
  }
}

/// What every entry of a set's `Contents.json` may have.
protocol AssetVariant: Decodable {
  var appearances: [[String: String]]? { get }
}

extension Array where Element: AssetVariant {
  /// Those for any appearance or the light one.
  var light: [Element] { filter { ($0.appearances ?? []).allSatisfy { $0["value"] == "light" } } }
}
