import ReliefSystem

/// The bytes of a picture, read piece by piece, so that a huge one can be judged by its header.
protocol ByteSource {
  /// The file to name in errors.
  var path: String { get }
  /// Gives fewer bytes at the end.
  func bytes(at offset: Int, upTo limit: Int) throws(ReliefError) -> [UInt8]
}

extension ByteSource {
  func bytes(at offset: Int, exactly wanted: Int) throws(ReliefError) -> [UInt8] {
    let bytes = try bytes(at: offset, upTo: wanted)
    guard bytes.count == wanted else { throw cutOff }
    return bytes
  }
}
