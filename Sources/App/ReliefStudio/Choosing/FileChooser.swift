import ReliefSystem

/// A file chooser that is another program's window.
protocol DesktopChooser {
  /// Nil while it is open.
  func poll() -> ChooserAnswer?
}

enum ChooserAnswer {
  case chose(String)
  case cancelled, failed
}

/// Asks for a file: through the desktop's own chooser if it has one, or else in the window.
final class FileChooser {
  enum Purpose {
    case open, artwork, font, save, folder

    var title: String {
      switch self {
      case .open: "Open a logo or a scene"
      case .artwork: "Choose artwork"
      case .font: "Choose a font file"
      case .save: "Save the scene as"
      case .folder: "Choose the folder for exports"
      }
    }

    var patterns: [String] { suffixes.flatMap { ["*.\($0)", "*.\($0.uppercased())"] } }

    var suffixes: [String] {
      switch self {
      case .open: Self.artwork.suffixes + Self.save.suffixes
      case .artwork: ["svg", "svgz", "png", "jpg", "jpeg", "webp"]
      case .font: ["ttf", "otf", "ttc", "otc", "woff", "woff2"]
      case .save: ["json"]
      case .folder: []
      }
    }
  }

  let purpose: Purpose
  let list: ListWindow = ListWindow()
  /// What is in the field. The list shows the folder that it is in.
  var path: String
  /// Set when a file has been used or the chooser cancelled.
  var outcome: Result<Void, ReliefError>?
  /// A file that choosing again will replace.
  private(set) var pendingReplacement: String?

  /// When the list last went into a folder.
  private(set) var enteredAt: Double = -.infinity

  private var base: String
  private let use: (String) throws(ReliefError) -> Void
  private var desktop: (any DesktopChooser)?
  private var listing: (folder: String, entries: [(path: String, isFolder: Bool)])?

  init(_ purpose: Purpose, start: String, use: @escaping (String) throws(ReliefError) -> Void) {
    self.purpose = purpose
    self.use = use
    path = start
    base = Files.folder(of: start)
    desktop = PortalChooser(purpose, start: start) ?? ProgramChooser(purpose, start: start)
  }

  var isInWindow: Bool { desktop == nil }
  var folder: String { Files.folder(of: expanded(path)) }

  /// The folders and then the files that could be chosen.
  var entries: [(path: String, isFolder: Bool)] {
    if let listing, listing.folder == folder { return listing.entries }
    let all = Files.contents(of: folder).map { (path: $0, isFolder: Files.isFolder($0)) }
    let entries =
      all.filter(\.isFolder) + all.filter { !$0.isFolder && purpose.suffixes.contains(Files.suffix(of: $0.path)) }
    listing = (folder, entries)
    list.rewind()
    return entries
  }

  /// - Returns: Whether the desktop's chooser has just failed, so that the window's takes over.
  func poll() -> Bool {
    switch desktop?.poll() {
    case .chose(let path):
      pendingReplacement = path  // It has asked about that itself.
      confirm(path)
    case .cancelled: outcome = .success(())
    case .failed:
      desktop = nil
      return true
    case nil: break
    }
    return false
  }

  /// Like `choose`, but it uses a folder where that is what is wanted. A new one is made.
  func confirm(_ typed: String) {
    guard purpose == .folder else { return choose(typed) }
    let chosen = expanded(typed)
    outcome = Result { () throws(ReliefError) in
      try Files.makeFolder(chosen)
      try use(Files.resolved(chosen) ?? chosen)
    }
  }

  /// Goes into a folder, or uses a file.
  func choose(_ typed: String) {
    var chosen = expanded(typed)
    if Files.isFolder(chosen) {
      let name = purpose == .save && !Files.isFolder(expanded(path)) ? Files.name(of: path) : ""
      base = Files.resolved(chosen) ?? chosen
      enteredAt = Time.now
      return path = Files.absolute(name, from: base)
    }
    if purpose == .save && Files.suffix(of: chosen) != "json" { chosen += ".json" }
    if purpose == .save && Files.exists(chosen) && pendingReplacement != chosen {
      desktop = nil
      path = chosen
      return pendingReplacement = chosen
    }
    outcome = Result { () throws(ReliefError) in
      guard purpose == .save || Files.exists(chosen) else { throw .system("open it", file: chosen) }
      try use(chosen)
    }
  }

  /// A bare name is in the folder that was last chosen.
  private func expanded(_ path: String) -> String {
    guard path == "~" || path.hasPrefix("~/"), let home = environment("HOME") else {
      return Files.absolute(path, from: base)
    }
    return home + path.dropFirst()
  }
}
