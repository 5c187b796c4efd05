import Foundation
import ReliefSystem
import ReliefUI
import Synchronization

extension Color {
  /// A colour from `AssetCatalog.folders` or `bundle`, in its light appearance.
  ///
  /// As in SwiftUI, one that cannot be had is clear. The cause is printed once, on standard error.
  public init(_ name: String, bundle: Bundle? = nil) {
    self = AssetCatalog.color(named: name, in: bundle)
  }
}

extension UIColor {
  /// As `Color(name)`, but nil if there is no colour of that name.
  public init?(named name: String) {
    guard !AssetCatalog.find(name, extensions: ["colorset"], in: nil).isEmpty else { return nil }
    self.init(Color(name))
  }
}

extension AssetCatalog {
  private struct ColorSet: Decodable {
    struct Variant: AssetVariant {
      let color: Definition?
      let appearances: [[String: String]]?
    }

    let colors: [Variant]
  }

  private struct Definition: Decodable {
    enum CodingKeys: String, CodingKey {
      case space = "color-space"
      case components
    }

    let space: String?
    let components: [String: Component]?
  }

  /// Xcode writes "0.500", "128" or "0x80", according to how the colour was typed. Other tools write numbers.
  private struct Component: Decodable {
    let text: String

    init(from decoder: any Decoder) throws {
      text = try (try? String(from: decoder)) ?? String(Double(from: decoder))
    }

    var value: Double? { Double(text).map { text.contains(".") ? $0 : $0 / 255 } }
  }

  /// By the path of the set, or the name of one that is missing.
  private static let colors: Mutex<[String: Color]> = Mutex([:])

  fileprivate static func color(named name: String, in bundle: Bundle?) -> Color {
    let set = find(name, extensions: ["colorset"], in: bundle).first
    return colors.withLock { colors in
      let key = set?.path ?? name
      if let color = colors[key] { return color }
      do throws(ReliefError) {
        guard let set else { throw missing("colour", named: name) }
        colors[key] = try color(in: set)
      } catch {
        Console.report(error)
        colors[key] = .clear
      }
      return colors[key, default: .clear]
    }
  }

  private static func color(in folder: URL) throws(ReliefError) -> Color {
    let set: ColorSet = try read(folder)
    let definition = set.colors.light.compactMap(\.color).last
    let parts = definition?.components ?? [:]
    let rgb = ["red", "green", "blue"].compactMap { (parts[$0] ?? parts["white"])?.value }
    guard rgb.count == 3, let alpha = Double(parts["alpha"]?.text ?? "1") else {
      throw ReliefError(
        file: folder.path, "it has no numbers for the light appearance", fix: "Give it a custom colour in Xcode.")
    }
    let spaces: [String?: Color.RGBColorSpace] = ["display-p3": .displayP3, "extended-linear-srgb": .sRGBLinear]
    return Color(spaces[definition?.space] ?? .sRGB, red: rgb[0], green: rgb[1], blue: rgb[2], opacity: alpha)
  }
}
