import ReliefSystem

/// A part of a WebP file.
struct WebPChunk {
  let type: String
  /// Where its data lies.
  let offset: Int
  let count: Int

  static func all(in file: InputFile, limit: Int = .max) throws(ReliefError) -> [WebPChunk] {
    var (chunks, position) = ([WebPChunk](), 12)
    while position + 8 <= file.count && chunks.count < limit {
      let head = try file.bytes(at: position, exactly: 8)
      let count = head.number(at: 4, width: 4, isBigEndian: false)
      chunks.append(WebPChunk(type: String(decoding: head[..<4], as: UTF8.self), offset: position + 8, count: count))
      position += 8 + count + count % 2
    }
    return chunks
  }
}
