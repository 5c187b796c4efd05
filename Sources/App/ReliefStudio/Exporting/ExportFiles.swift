import ReliefExport
import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// One of the files that an export writes.
struct ExportFile {
  static let iconSides: [Double] = [64, 256, 512, 1024]

  let name: String
  /// Pixels to a point.
  let scale: Double
  let pixels: Point
}

extension SceneDocument {
  /// Pictures whose size was chosen say it in their names, unless that would change a name that was typed.
  func exportFiles(as format: Export.Format, title: String) -> [ExportFile] {
    let points = (size ?? Page.defaultSize).diagonal
    let isIconSet = export.size == .icons && format.kind == .picture && points.x == points.y
    let letters = (export.name ?? "").unicodeScalars.prefix(60).map { $0 == "/" ? "-" : Character($0) }
    var stem = String(letters.drop { " .".contains($0) })
    if Export.Format.suffixes.contains(Files.suffix(of: stem)) { stem = Files.stem(of: stem) }
    let saysSize = isIconSet || format.kind == .picture && stem.isEmpty && export.size != nil
    if stem.isEmpty { stem = OutputFolder.exportName(title: title) }
    return (isIconSet ? ExportFile.iconSides.map { $0 / points.x } : [exportScale]).map { scale in
      let pixels = pointwiseMax((points * scale).rounded(.toNearestOrEven), .one)
      let name = stem.printable + (saysSize ? "-\(pixels.x.literal)x\(pixels.y.literal)." : ".") + format.suffix
      return ExportFile(name: name, scale: scale, pixels: pixels)
    }
  }
}

extension Export.Format {
  /// The one that is offered until another is chosen.
  static var picture: Export.Format { all[0] }

  var hasPixels: Bool { kind == .picture || kind == .loop }
}
