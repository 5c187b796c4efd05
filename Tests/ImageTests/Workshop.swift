import Foundation
import ReliefGraphics
import ReliefSystem
import TestSupport
import Testing

@testable import ReliefImage

/// Makes inputs and reads outputs with other programs, which are the tests' independent truth.
extension ScratchFolder {
  /// Runs ImageMagick on `source`, if any, with `options`. The name may start with a format, as in "PNG8:a.png".
  @discardableResult
  func convert(_ source: String? = nil, _ options: String, to name: String) throws -> String {
    let parts = name.split(separator: ":").map(String.init)
    let path = self[parts[parts.count - 1]]
    let words = (source.map { [$0] } ?? []) + options.split(separator: " ").map(String.init)
    let outcome = try run(["convert"] + words + [(parts.dropLast() + [path]).joined(separator: ":")])
    try #require(outcome.status == 0, "\(outcome.errors)")
    return path
  }

  /// A file's pixels with straight alpha, as ImageMagick reads them.
  func decoded(_ path: String, size: PixelSize, options: String = "") throws -> Picture {
    try convert(path, options + " -depth 8", to: "BGRA:decoded")
    let pixels = try bytes("decoded").withUnsafeBytes { Array($0.bindMemory(to: UInt32.self)) }
    try #require(pixels.count == size.area)
    return Picture(width: size.width, height: size.height, pixels: pixels)
  }

  /// Has ImageMagick encode a picture with straight alpha.
  @discardableResult
  func encode(_ picture: Picture, _ options: String = "", as name: String) throws -> String {
    let raw = try write("raw", picture.pixels.withUnsafeBytes { Array($0) })
    return try convert(nil, "-size \(picture.width)x\(picture.height) -depth 8 BGRA:\(raw) \(options)", to: name)
  }

  func svg(_ body: String, _ attributes: String = #"viewBox="0 0 100 100""#, mask: ImageMask = .auto) throws -> Artwork
  {
    try Artwork.load(write("\(UUID()).svg", svgText(body, attributes)), mask: mask)
  }
}

let circle = #"<circle cx="50" cy="50" r="40"/>"#

func svgText(_ body: String, _ attributes: String = #"viewBox="0 0 100 100""#) -> String {
  #"<svg xmlns="http://www.w3.org/2000/svg" \#(attributes)>\#(body)</svg>"#
}

/// The message with which a file is refused, or "" if it loads.
func refusal(_ path: String, mask: ImageMask = .auto) -> String {
  do {
    _ = try Artwork.load(path, mask: mask)
    return ""
  } catch {
    #expect(error.file == path && error.fix != nil)
    return error.description
  }
}

extension Figure {
  func whole(scale: Double = 1, keepingColors: Bool = false) -> Stencil {
    let scale = Point(repeating: scale)
    return stencil(
      scale: scale, region: PixelRect(covering: Rect(size: size).scaled(by: scale)), keepingColors: keepingColors)
  }
}

extension Bitmap {
  init(_ width: Int, _ height: Int, pixel: (Int, Int) -> Pixel) {
    self.init(width: width, height: height, pixels: (0..<width * height).map { pixel($0 % width, $0 / width) })
  }

  /// The largest difference in any byte.
  func distance(to other: Bitmap) -> Int {
    guard size == other.size else { return .max }
    return pixels.withUnsafeBytes { ours in
      other.pixels.withUnsafeBytes { theirs in zip(ours, theirs).map { abs(Int($0) - Int($1)) }.max() ?? 0 }
    }
  }
}

/// An antialiased disc in the middle of a square, by formula.
func disc(side: Int, radius: Double, softness: Double = 1) -> Mask {
  Mask(side, side) { x, y in
    let distance = hypot(Double(x) + 0.5 - Double(side) / 2, Double(y) + 0.5 - Double(side) / 2)
    return UInt8((255 * min(max((radius - distance) / softness + 0.5, 0), 1)).rounded())
  }
}

extension Bitmap<UInt8> {
  /// A colour that has this mask as its straight alpha.
  func tinted(_ rgb: UInt32) -> Picture { Picture(width, height) { UInt32(self[$0, $1]) << 24 | rgb } }
}

/// Premultiplies by formula.
func multiplied(_ picture: Picture) -> Picture {
  Picture(picture.width, picture.height) { x, y in
    let pixel = picture[x, y]
    return [0, 8, 16].reduce(pixel & 0xFF00_0000) { (result: UInt32, shift: UInt32) in
      result | UInt32((Double((pixel >> shift) & 255) * Double(pixel >> 24) / 255).rounded()) << shift
    }
  }
}

extension SeededRandom {
  mutating func picture(_ width: Int, _ height: Int) -> Picture {
    Picture(width, height) { _, _ in UInt32(truncatingIfNeeded: next()) }
  }
}

extension Picture {
  /// The share of the inked pixels that are plainly different in the other, even allowing for a shift of one pixel.
  func mismatch(with other: Picture) -> Double {
    guard size == other.size else { return 1 }
    func strays(_ a: Picture, _ b: Picture) -> Int {
      a.pixels.indices.count { index in
        guard a.pixels[index] != b.pixels[index], a.pixels[index].difference(from: b.pixels[index]) > 24 else {
          return false
        }
        let near = [-width, 0, width].flatMap { [index + $0 - 1, index + $0, index + $0 + 1] }
        let around = near.filter(b.pixels.indices.contains).map { b.pixels[$0].channels }
        let (low, high) = (around.reduce(around[0], pointwiseMin), around.reduce(around[0], pointwiseMax))
        return any(a.pixels[index].channels .< low &- 24) || any(a.pixels[index].channels .> high &+ 24)
      }
    }
    return Double(strays(self, other) + strays(other, self)) / Double(other.pixels.count { $0.alpha > 0 })
  }
}

extension ScratchFolder {
  /// How far Relief's picture of an SVG file is from rsvg-convert's picture of a plain one that means the same.
  func mismatch(of body: String, withPlain plain: String, root: String = "") throws -> Double {
    let page = #"viewBox="0 0 100 100" font-family="DejaVu Sans" font-size="20" "#
    let document = try VectorDocument(ArtworkFile(write("ours.svg", svgText(body, page + root))))
    #expect(document.warnings.isEmpty)
    try run(["rsvg-convert", "--width=160", "--output", self["plain.png"], write("plain.svg", svgText(plain, page))])
    let truth = multiplied(try decoded(self["plain.png"], size: PixelSize(width: 160, height: 160)))
    return try document.raster(side: 160).picture.mismatch(with: truth)
  }

  func dataURL(_ name: String, type: String = "") throws -> String {
    "data:\(type);base64," + Data(try bytes(name)).base64EncodedString()
  }
}
