import ReliefExport
import ReliefImage
import ReliefScene
import ReliefSystem
import ReliefWindow

extension SceneExport {
  var chosenFormat: Export.Format { format.flatMap(Export.Format.init(named:)) ?? .picture }

  /// The name as it is typed. An extension is no part of it, but chooses the format.
  var typedName: String {
    get { name ?? "" }
    set {
      let suffix = Files.suffix(of: newValue)
      let spelt = suffix == "jpeg" ? ".jpg" : newValue.lowercased()
      let formats = [chosenFormat] + Purpose(of: chosenFormat).formats + Export.Format.all
      let meant = formats.first { !$0.isFolder && spelt.hasSuffix("." + $0.suffix) }
      if let meant, meant.name != chosenFormat.name { format = meant.name }
      let length = max(suffix.count, meant?.suffix.count ?? 0) + 1
      let stem = newValue.dropLast(meant != nil || Artwork.suffixes.contains(suffix) ? length : 0)
      name = stem.isEmpty ? nil : String(stem)
    }
  }

  /// What its file is called, if that name is free.
  func fileName(title: String) -> String {
    let letters = typedName.unicodeScalars.prefix(60).map { $0 == "/" ? "-" : Character($0) }
    let stem = String(letters.drop { " .".contains($0) })
    return chosenFormat.fileName(stem.isEmpty ? OutputFolder.exportName(title: title) : stem.printable)
  }
}

extension Export.Format {
  /// The one that is offered until another is chosen.
  static var picture: Export.Format { all[0] }

  var hasPixels: Bool { kind == .picture || kind == .loop }
}
