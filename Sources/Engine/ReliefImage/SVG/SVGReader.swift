import ReliefGraphics
import ReliefSystem

/// Makes one tree of an SVG file and all that it links to, with its styles in its attributes.
struct SVGReader {
  private static let mostDepth: Int = 8

  private let files: LinkedFiles
  private let path: String
  /// How many other SVG files have been taken in.
  private var count: Int = 0

  static func root(of file: ArtworkFile) throws(ReliefError) -> SVGElement {
    var reader = SVGReader(files: file.links, path: file.path)
    let root = try reader.root(of: file, in: file.links.folder, depth: 0)
    root.registerTargets()
    return root
  }

  /// - Parameter folder: Where its links start from.
  private mutating func root(of file: ArtworkFile, in folder: String?, depth: Int) throws(ReliefError) -> SVGElement {
    guard depth <= Self.mostDepth else { throw file.tooMuch("links files more than \(Self.mostDepth) deep") }
    let root = try SVGElement.root(of: file)
    root.registerTargets()
    StyleSheet(of: root, in: folder, files: files).apply(to: root)
    root.settleAnimationElements()
    if depth > 0 { renameTargets(in: root) }

    var taken: [String: String] = [:]
    /// Takes in the file that a link such as "other.svg#logo" names, and gives the link to that element here.
    func local(_ link: String) throws(ReliefError) -> String {
      let parts = link.split(separator: "#", omittingEmptySubsequences: false)
      let address = parts.dropLast(parts.count > 1 ? 1 : 0).joined(separator: "#")
      if taken[address] == nil {
        let (bytes, folder) = try files.read(address, from: folder)
        let other = try self.root(of: ArtworkFile(bytes, path: path), in: folder, depth: depth + 1)
        root.append(SVGElement("defs", children: [other]))
        taken[address] = other["id"]
      }
      return "#" + (taken[address] ?? "") + (parts.count > 1 ? parts[parts.count - 1] : "")
    }
    for element in root.elements where element.name != "a" {
      if let link = element["href"], !link.hasPrefix("#") {
        do throws(ReliefError) {
          if element.name == "image" || element.name == "feImage" {
            try embed(link, from: folder, in: element, depth: depth)
          } else {
            element["href"] = try local(link)
          }
        } catch {
          element.standIn(for: Undrawable(error))
        }
      }
      for property in ["fill", "stroke", "clip-path", "mask", "filter"] {
        guard let link = element[property].flatMap(CSS.url), !link.hasPrefix("#") else { continue }
        // Copied from a web page, a link may name that page before an element of this file.
        let own = "#" + (depth > 0 ? root["id"] ?? "" : "") + link.drop { $0 != "#" }.dropFirst()
        do {
          element[property] = "url(\(LinkedFiles.isOnTheWeb(link) && link.contains("#") ? own : try local(link)))"
        } catch {
          element.undrawables.append(
            Undrawable(error, paint: property == "fill" || property == "stroke" ? property : nil))
        }
      }
    }
    return root
  }

  /// A picture is told by its content, whatever the link says that it is.
  private mutating func embed(_ link: String, from start: String?, in image: SVGElement, depth: Int) throws(ReliefError)
  {
    let (bytes, folder) = try files.read(link, from: start)
    do throws(ReliefError) {
      let file = try ArtworkFile(bytes, path: path)
      let size: Size
      if file.format == .svg {
        let inner = try root(of: file, in: folder, depth: depth + 1)
        size = inner.declaredSize ?? inner.viewport
        image.fillInSize(from: size)
        return image.show(inner, size: size)
      }
      (image["href"], size) = try file.asDataURL()
      image.fillInSize(from: size)
    } catch {
      let name =
        link.prefix(5).lowercased() == "data:" ? "a picture that it holds" : "\(link.prefix(120)), which it links to"
      throw ReliefError("in \(name), \(error.cause)", fix: error.fix)
    }
  }

  /// Keeps its ids apart from those of the file that takes it in. Each starts with the root's.
  private mutating func renameTargets(in root: SVGElement) {
    count += 1
    let prefix = "relief-file-\(count)-"
    for element in root.elements {
      element["id"] = element["id"].map { prefix + $0 }
      for (name, value) in element.attributes {
        if name == "href" {
          if value.hasPrefix("#") { element[name] = "#" + prefix + value.dropFirst() }
        } else if CSS.url(in: value) != nil {
          // More may follow a link, such as a fallback colour or another filter.
          element[name] = CSS.words(value).map { word in
            CSS.url(in: word).flatMap { $0.hasPrefix("#") ? "url(#\(prefix)\($0.dropFirst()))" : nil } ?? word
          }.joined(separator: " ")
        }
      }
    }
    root["id"] = prefix
  }
}

extension SVGElement {
  /// A side that an image leaves out follows from the picture's own shape.
  fileprivate func fillInSize(from size: Size) {
    guard name == "image", self["width"] == nil || self["height"] == nil else { return }
    let zoom = (frame.size.diagonal / size.diagonal).max()
    attributes.merge(Rect(size: Size(size.diagonal * (zoom > 0 ? zoom : 1))).attributes) { own, _ in own }
  }

  /// Makes an image draw another SVG file's own shapes, which stay sharp at any size.
  fileprivate func show(_ inner: SVGElement, size: Size) {
    guard name == "image" else { return self["href"] = define(inner) }
    inner.assign(Rect(size: size).attributes)
    inner["viewBox"] = inner["viewBox"] ?? "0 0 \(size.width) \(size.height)"
    let window = SVGElement("svg", Self.initialValues, children: [inner])
    for name in ["x", "y", "width", "height", "preserveAspectRatio"] { window[name] = self[name] }
    window["viewBox"] = "0 0 \(size.width) \(size.height)"
    self["href"] = nil
    become("g", holding: [window])
  }
}
