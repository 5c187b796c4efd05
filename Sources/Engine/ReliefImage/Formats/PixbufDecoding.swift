internal import CDecoders
internal import CGLib
import ReliefGraphics
import ReliefSystem

extension ArtworkFile {
  /// Decodes a GIF, BMP, TIFF, ICO or AVIF file through gdk-pixbuf.
  func pixbufRaster() throws(ReliefError) -> Raster {
    try require("libgdk_pixbuf-2.0.so.0", from: "libgdk-pixbuf-2.0-0", with: "gdk_pixbuf_read_pixels")
    guard isWhole else { throw cutOff }
    let frames = Frames(of: format)
    let bytes = format == .tiff ? try readableTIFF(for: frames) : bytes
    let reader = relief_frame_reader(context: Unmanaged.passUnretained(frames).toOpaque()) { context, width, height in
      Frames.from(context).accepts(PixelSize(width: Int(width), height: Int(height)))
    } reads: { context, pixels, width, height, profile in
      let icc = profile.map { [UInt8](base64: String(cString: $0)) } ?? []
      return Frames.from(context).read(pixels, size: PixelSize(width: Int(width), height: Int(height)), icc: icc)
    }
    let outcome = Result { () throws(ReliefError) in
      try withGError { relief_read_frames(format.rawValue.lowercased(), bytes, bytes.count, reader, &$0) }
    }
    if let size = frames.claimedSize { try check(size) }
    guard try outcome.mapError({ damaged($0.cause) }).get() else {
      let package = format == .avif ? "libavif-gdk-pixbuf" : "libgdk-pixbuf-2.0-0"
      throw ReliefError(
        file: path, "reading it needs gdk-pixbuf's \(format.rawValue) loader, which is missing",
        fix: "Install it: sudo apt install \(package)")
    }
    guard let raster = frames.fullest?.raster else { throw damaged("it has no picture") }
    return raster
  }

  private func readableTIFF(for frames: Frames) throws(ReliefError) -> [UInt8] {
    let tags = TIFFDirectory(bytes: bytes)
    // gdk-pixbuf takes all colours for straight ones.
    if tags.isReadPremultiplied { frames.correct = { $0.opaque & 0xFF_FFFF | $0 & .black } }
    guard let (greys, palette) = tags.asGreys else { return bytes }
    guard tags[.bitsPerSample] == 8 else {
      throw ReliefError(
        file: path, "libtiff cannot read transparency beside a palette that is not of 8 bits", fix: "Save it as a PNG.")
    }
    frames.correct = { palette[Int($0 & 255)] | $0 & .black }
    return greys
  }

  /// The largest picture of an ICO file, as a file of its own. gdk-pixbuf cannot read one that is a PNG.
  func largestIcon() throws(ReliefError) -> ArtworkFile {
    func number(_ offset: Int, _ width: Int) -> Int { bytes.number(at: offset, width: width, isBigEndian: false) }
    // A width of 0 stands for 256 or more. Then come the most colours.
    func rank(_ entry: Int) -> (Int, Int, Int) {
      ((number(entry, 1) + 255) % 256, number(entry + 6, 2), number(entry + 8, 4))
    }
    let entries = stride(from: 6, to: 6 + 16 * number(4, 2), by: 16)
    guard let entry = entries.max(by: { rank($0) < rank($1) }) else { throw damaged("it has no picture") }
    let range = number(entry + 12, 4)..<number(entry + 12, 4) + number(entry + 8, 4)
    guard entry + 16 <= bytes.count, range.upperBound <= bytes.count else { throw cutOff }
    let directory = [0, 0, 1, 0, 1, 0] + bytes[entry..<entry + 12] + [22, 0, 0, 0]
    return try ArtworkFile((bytes.has("PNG", at: range.lowerBound + 1) ? [] : directory) + bytes[range], path: path)
  }

  /// gdk-pixbuf would show what there is of a GIF or a BMP that is cut off.
  private var isWhole: Bool {
    switch format {
    case .gif: bytes.suffix(256).firstRange(of: [0, UInt8(ascii: ";")]) != nil
    case .bmp: bytes.number(at: 2, width: 4, isBigEndian: false) <= bytes.count
    default: true
    }
  }
}
