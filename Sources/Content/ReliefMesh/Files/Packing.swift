internal import CZlib
import ReliefGraphics
import ReliefPNG

extension [UInt8] {
  /// Appends numbers as they lie in memory, which is with the low byte first.
  @inline(__always)
  mutating func add<Number: BitwiseCopyable>(_ number: Number) {
    Swift.withUnsafeBytes(of: number) { self += $0 }
  }

  mutating func add(vector: SIMD3<Float>) { add((vector.x, vector.y, vector.z)) }

  /// As a zlib stream.
  private var deflated: [UInt8] {
    var length = compressBound(uLong(count))
    return [UInt8](unsafeUninitializedCapacity: Int(length)) { output, written in
      let status = compress2(output.baseAddress, &length, self, uLong(count), 2)
      precondition(status == Z_OK, "out of memory")
      written = Int(length)
    }
  }

  init(zipping files: KeyValuePairs<String, String>) {
    self = []
    var directory: [UInt8] = []
    for (name, text) in files {
      let bytes = Array(text.utf8)
      // A zip has no room for zlib's header and sum.
      let packed = bytes.deflated.dropFirst(2).dropLast(4)
      // Version 2, no flags, deflated, and dated 1980, so that the same object is always the same file.
      var entry: [UInt8] = [20, 0, 0, 0, 8, 0, 0, 0, 33, 0]
      entry.add((UInt32(crc32_z(0, bytes, bytes.count)), UInt32(packed.count), UInt32(bytes.count)))
      entry.add(UInt32(name.utf8.count))
      directory += [0x50, 0x4B, 1, 2, 20, 0] + entry + [UInt8](repeating: 0, count: 10)
      directory.add(UInt32(count))
      directory += name.utf8
      self += [0x50, 0x4B, 3, 4] + entry + Array(name.utf8) + packed
    }
    let start = count
    self += directory + [0x50, 0x4B, 5, 6, 0, 0, 0, 0]
    add((UInt16(files.count), UInt16(files.count), UInt32(directory.count), UInt32(start), UInt16(0)))
  }

  /// A PNG file of numbers, with no colour space.
  /// - Parameters:
  ///   - size: The picture's.
  ///   - isGray: Whether a pixel is one number of 16 bits, or three of 8.
  ///   - pixel: Its bytes, the last of them lowest.
  @inline(__always)
  init(pngOfSize size: PixelSize, isGray: Bool = false, pixel: (_ x: Int, _ y: Int) -> UInt32) {
    var rows: [UInt8] = []
    for y in 0..<size.height {
      // Each byte is given less the one to its left.
      rows.append(1)
      var left: UInt32 = 0
      for x in 0..<size.width {
        let here = pixel(x, y)
        for shift in stride(from: isGray ? 8 : 16, through: 0, by: -8) {
          rows.append(UInt8(truncatingIfNeeded: here &>> shift &- left &>> shift))
        }
        left = here
      }
    }
    let header = PNGChunk.word(size.width) + PNGChunk.word(size.height) + (isGray ? [16, 0] : [8, 2]) + [0, 0, 0]
    self = PNGChunk.signature + PNGChunk.bytes("IHDR", header) + PNGChunk.bytes("IDAT", rows.deflated)
    self += PNGChunk.bytes("IEND")
  }
}
