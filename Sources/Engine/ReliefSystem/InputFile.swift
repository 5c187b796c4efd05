import Glibc

/// A file or a pipe, open for reading.
package final class InputFile {
  package let path: String
  private let descriptor: Int32

  package init(_ path: String) throws(ReliefError) {
    self.path = path
    descriptor = open(path.systemString, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw .system("read it", file: path) }
  }

  deinit {
    if descriptor >= 0 { close(descriptor) }
  }

  /// The next `limit` bytes, or fewer if the file ends.
  package func read(upTo limit: Int) throws(ReliefError) -> [UInt8] {
    var bytes: [UInt8] = []
    var chunk = [UInt8](repeating: 0, count: min(limit, 1 << 16))
    while bytes.count < limit {
      let count = retryingOnInterrupt { Glibc.read(descriptor, &chunk, min(chunk.count, limit - bytes.count)) }
      guard count >= 0 else { throw .system("read it", file: path) }
      if count == 0 { break }
      bytes += chunk.prefix(count)
    }
    return bytes
  }
}
