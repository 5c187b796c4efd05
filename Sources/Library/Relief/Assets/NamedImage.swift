import Foundation
import ReliefImage
import ReliefSystem
import ReliefText
import ReliefUI
import Synchronization

extension Image {
  /// A picture from `AssetCatalog.folders` or `bundle`, in its own colours. An unknown name is an error when drawn.
  public init(_ name: String, bundle: Bundle? = nil) {
    self.init(asset: { () throws(ReliefError) in
      guard let asset = try AssetCatalog.image(named: name, in: bundle) else {
        throw AssetCatalog.missing("image", named: name)
      }
      return asset
    })
  }

  /// The same as `init(_:bundle:)`.
  public init(decorative name: String, bundle: Bundle? = nil) {
    self.init(name, bundle: bundle)
  }
}

extension AssetCatalog {
  private struct ImageSet: Decodable {
    struct Variant: AssetVariant {
      let filename: String?
      let scale: String?
      let appearances: [[String: String]]?
    }

    struct Properties: Decodable {
      enum CodingKeys: String, CodingKey {
        case intent = "template-rendering-intent"
      }

      let intent: String?
    }

    let images: [Variant]
    let properties: Properties?
  }

  /// Views are rebuilt for every frame, so each set is read only once.
  private static let imageSets: Mutex<[URL: ImageAsset]> = Mutex([:])

  /// The sharpest picture of that name, if there is any.
  static func image(named name: String, in bundle: Bundle? = nil) throws(ReliefError) -> ImageAsset? {
    let found = find(name, extensions: ["imageset", "symbolset"] + Artwork.suffixes, in: bundle)
    if let set = found.first(where: { $0.pathExtension == "imageset" }) { return try image(in: set) }
    guard let file = found.max(by: { scale(of: $0) < scale(of: $1) }) else { return nil }
    guard file.pathExtension != "symbolset" else {
      throw ReliefError(
        file: file.path, "a symbol's template cannot be drawn", fix: "Export one weight of it as a plain SVG file.")
    }
    return ImageAsset(path: file.path, pixelsPerPoint: scale(of: file), isTemplate: false)
  }

  static func symbol(named name: String) throws(ReliefError) -> ImageAsset {
    if let asset = try image(named: name) { return asset }
    var error = missing("symbol", named: name)
    error.fix = "Relief has only \(Symbols.names.joined(separator: ", ")). \(error.fix ?? "")"
    throw error
  }

  private static func scale(of file: URL) -> Double {
    file.lastPathComponent.firstMatch(of: /@([23])x\.\w+$/).flatMap { Double($0.1) } ?? 1
  }

  private static func image(in folder: URL) throws(ReliefError) -> ImageAsset {
    if let asset = imageSets.withLock({ $0[folder] }) { return asset }
    let set: ImageSet = try read(folder)
    let files = set.images.light.compactMap { variant in
      variant.filename.map { (name: $0, scale: variant.scale.flatMap { Double($0.dropLast()) } ?? 1) }
    }
    guard let file = files.max(by: { $0.scale < $1.scale }), file.scale > 0 else {
      throw ReliefError(file: folder.path, "it has no picture for the light appearance", fix: "Add one in Xcode.")
    }
    let asset = ImageAsset(
      path: folder.appendingPathComponent(file.name).path, pixelsPerPoint: file.scale,
      isTemplate: set.properties?.intent == "template")
    imageSets.withLock { $0[folder] = asset }
    return asset
  }
}
