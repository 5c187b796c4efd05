import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefWriters

extension Export {
  private static let windowsSides: [Int] = [16, 24, 32, 48, 256]
  /// Each of Android's densities, with its pixels to two points.
  private static let densities: [(name: String, twice: Int)] = [("m", 2), ("h", 3), ("xh", 4), ("xxh", 6), ("xxxh", 8)]

  func writeICO(_ job: Job) throws(ReliefError) -> String? {
    try writeIcon(job) { artist throws(ReliefError) in try artist.ico(Self.windowsSides) }
  }

  func writeICNS(_ job: Job) throws(ReliefError) -> String? {
    try writeIcon(job) { artist throws(ReliefError) in try artist.icns() }
  }

  func writeIconSet(_ job: Job) throws(ReliefError) -> String? {
    let files = try FileSet(in: path, sparing: document.files)
    let artist = try artist(job)
    let title = document.title ?? Files.name(of: path)
    let words = title.lowercased().split { !$0.isASCII || !$0.isLetter && !$0.isNumber }
    let name = words.isEmpty ? "icon" : words.joined(separator: "-").prefix(40)
    func add(_ file: String, _ style: IconStyle, _ side: Int) throws(ReliefError) {
      try files.add(file + ".png", artist.picture(style, side).png(hasAlpha: style != .square && style != .maskable))
    }

    try files.add("web/favicon.ico", artist.ico([48, 32, 16]))
    for side in [96, 192, 512] { try add("web/icon-\(side)", .free, side) }
    try add("web/icon-maskable-512", .maskable, 512)
    try add("web/apple-touch-icon", .square, 180)
    try files.add("web/site.webmanifest", IconTexts.manifest(name: title).utf8)
    try files.add("web/head.html", IconTexts.head.utf8)

    for side in [16, 24, 32, 48, 64, 128, 256, 512] {
      try add("linux/hicolor/\(side)x\(side)/apps/\(name)", .free, side)
    }

    for (density, twice) in Self.densities {
      let stem = "android/mipmap-\(density)dpi/ic_launcher"
      try add(stem, .free, 24 * twice)
      for layer in [IconStyle.foreground, .background, .monochrome] { try add("\(stem)_\(layer)", layer, 54 * twice) }
    }
    try files.add("android/mipmap-anydpi-v26/ic_launcher.xml", IconTexts.launcher.utf8)

    try add("apple/AppIcon.appiconset/icon-1024", .square, 1024)
    try files.add("apple/AppIcon.appiconset/Contents.json", IconTexts.contents.utf8)
    try files.add("apple/\(name).icns", artist.icns())
    try files.add("windows/\(name).ico", artist.ico(Self.windowsSides))
    try files.add("preview.png", artist.sheet(drawnBy: job.renderer).png(hasAlpha: false))
    try job.advance(to: 1)
    try files.commit()
    return "\(files.count) files. preview.png shows them, and web/head.html has the lines for a page"
  }

  func artist(_ job: Job) throws(ReliefError) -> IconArtist {
    var posed = document
    posed.pose = pose
    return try IconArtist(posed, job: job)
  }

  private func writeIcon(_ job: Job, bytes: (IconArtist) throws(ReliefError) -> [UInt8]) throws(ReliefError) -> String?
  {
    let file = try AtomicFile(path)
    try file.write(bytes(artist(job)))
    try job.advance(to: 1)
    try file.commit()
    return nil
  }
}

extension IconArtist {
  fileprivate func ico(_ sides: [Int]) throws(ReliefError) -> [UInt8] {
    IconFile.ico(try sides.map { side throws(ReliefError) in try picture(.free, side) })
  }

  fileprivate func icns() throws(ReliefError) -> [UInt8] {
    try IconFile.icns { side throws(ReliefError) in try picture(.mac, side) }
  }
}

extension SceneDocument {
  /// Its first words, or else the name of its first artwork.
  fileprivate var title: String? {
    if let path = content.firstText, case .text(let text, _) = content[path].kind { return text }
    if let path = content.firstArtwork, case .image(let file, _) = content[path].kind { return Files.stem(of: file) }
    return nil
  }
}
