import ReliefImage
import ReliefScene
import ReliefSystem

/// A question for a file, which the desktop's own chooser asks if it can, and else the window's.
struct FileChooser {
  enum Purpose: Equatable {
    case open, newLayer, wallpaper, font, save, folder
    /// Other artwork for that layer.
    case replacement(NodeID)
    /// Where that file now is.
    case moved(String)

    var title: String {
      switch self {
      case .open: "Open a logo or saved work"
      case .newLayer, .replacement: "Choose artwork"
      case .wallpaper: "Choose a picture for the background"
      case .moved(let path): "Find \(Files.name(of: path).abridged(to: 40))"
      case .font: "Choose a font file"
      case .save: "Save your work as"
      case .folder: "Choose the folder for exports"
      }
    }

    var suffixes: [String] {
      switch self {
      case .open: Artwork.suffixes + Self.save.suffixes
      case .newLayer, .replacement, .wallpaper: Artwork.suffixes
      case .moved: Artwork.suffixes + Self.font.suffixes
      case .font: ["ttf", "otf", "ttc", "otc", "woff", "woff2"]
      case .save: ["json"]
      case .folder: []
      }
    }
  }

  enum Place {
    case desktop, window
    /// The desktop's has ended with no answer. It says the same when it breaks as when its window is closed.
    case nowhere
  }

  enum Step: Equatable {
    /// Goes into a folder, or chooses a file.
    case click(String)
    /// The same, but it chooses a folder where that is what is wanted. Nil is what was typed.
    case confirm(String? = nil)
    case desktopChose(String)
    case desktopEnded, desktopFailed, chooseInWindow, cancel
  }

  typealias Entry = (path: String, isFolder: Bool)

  let purpose: Purpose
  private(set) var place: Place
  /// What is in the field.
  private(set) var path: String = ""
  /// The folder that the path is in, and then its folders and the files that could be chosen.
  private(set) var folder: String = ""
  private var contents: [Entry] = []
  /// Whether the path is a file that choosing again will replace.
  private(set) var replaces: Bool = false
  /// Where a bare name is.
  private var base: String

  init(_ purpose: Purpose, start: String, place: Place) {
    self.purpose = purpose
    self.place = place
    base = Files.folder(of: start)
    setPath(start)
  }

  /// Those whose names have what was typed. The name that a scene is to be saved under hides none.
  var entries: [Entry] {
    guard purpose != .save, !path.isEmpty, !path.hasSuffix("/") else { return contents }
    let typed = Files.name(of: path).lowercased()
    return contents.filter { Array(Files.name(of: $0.path).lowercased().utf8).find(typed) != nil }
  }

  /// - Returns: What was chosen, once something is.
  mutating func take(_ step: Step) throws(ReliefError) -> String? {
    // Whatever is left to ask after the desktop's answer is asked in the window.
    place = if case .desktopEnded = step { .nowhere } else { .window }
    switch step {
    case .click(let typed): return try choose(expanded(typed))
    case .confirm(let typed):
      // Part of a name stands for the first that has it, unless something new may be made.
      let isPartial = purpose != .save && purpose != .folder && !Files.exists(expanded(path))
      return try confirm(expanded(typed ?? (isPartial ? entries.first?.path : nil) ?? path))
    case .desktopChose(let chosen):
      setPath(chosen)
      replaces = true  // It has asked about that itself.
      return try confirm(chosen)
    case .desktopEnded, .desktopFailed, .chooseInWindow, .cancel: break
    }
    return nil
  }

  private mutating func confirm(_ chosen: String) throws(ReliefError) -> String? {
    guard purpose == .folder else { return try choose(chosen) }
    try Files.makeFolder(chosen)
    return Files.resolved(chosen)
  }

  private mutating func choose(_ chosen: String) throws(ReliefError) -> String? {
    if Files.isFolder(chosen) {
      let name = purpose == .save && !Files.isFolder(expanded(path)) ? Files.name(of: path) : ""
      base = Files.resolved(chosen) ?? chosen
      setPath(Files.absolute(name, from: base))
      return nil
    }
    guard purpose == .save else {
      guard Files.exists(chosen) else { throw .system("open it", file: chosen) }
      return chosen
    }
    let file = Files.suffix(of: chosen) == "json" ? chosen : chosen + ".json"
    guard Files.exists(file) && !(replaces && file == path) else { return file }
    setPath(file)
    replaces = true
    return nil
  }

  mutating func setPath(_ text: String) {
    path = text
    replaces = false
    guard exchange(&folder, with: Files.folder(of: expanded(text))) != folder else { return }
    let all = Files.contents(of: folder).map { (path: $0, isFolder: Files.isFolder($0)) }
    contents =
      all.filter(\.isFolder) + all.filter { !$0.isFolder && purpose.suffixes.contains(Files.suffix(of: $0.path)) }
  }

  private func expanded(_ path: String) -> String {
    guard path == "~" || path.hasPrefix("~/"), let home = environment("HOME") else {
      return Files.absolute(path, from: base)
    }
    return home + path.dropFirst()
  }
}
