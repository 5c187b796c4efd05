import Glibc
import ReliefSystem

/// What tells one state of a file from another.
struct FileVersion: Hashable {
  private let numbers: SIMD8<Int>

  init(of path: String) throws(ReliefError) {
    var status = stat()
    guard stat(path, &status) == 0 else { throw .system("read it", file: path) }
    numbers = SIMD8(
      Int(truncatingIfNeeded: status.st_dev), Int(truncatingIfNeeded: status.st_ino), status.st_size,
      status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec, 0)
  }
}

/// An ordinary file, held open.
final class InputFile: ByteSource {
  let path: String
  let descriptor: Int32
  let count: Int

  init(_ path: String) throws(ReliefError) {
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    let descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
    guard descriptor >= 0 else { throw .system("read it", file: path) }
    var status = stat()
    guard fstat(descriptor, &status) == 0, status.st_mode & S_IFMT == S_IFREG else {
      close(descriptor)
      throw ReliefError(file: path, "cannot read it, as it is a folder or a device", fix: "Name an ordinary file.")
    }
    (self.path, self.descriptor, count) = (path, descriptor, status.st_size)
  }

  deinit {
    close(descriptor)
  }

  func bytes(at offset: Int, upTo limit: Int) throws(ReliefError) -> [UInt8] {
    var bytes = [UInt8](repeating: 0, count: (count - offset).clamped(to: 0...limit))
    let received = pread(descriptor, &bytes, bytes.count, offset)
    guard received >= 0 else { throw .system("read it", file: path) }
    bytes.removeLast(bytes.count - received)
    return bytes
  }
}

extension Result where Failure == ReliefError {
  /// The value, or the error as a fault of this file.
  func get(for file: InputFile) throws(ReliefError) -> Success {
    try mapError { ReliefError(file: file.path, $0.cause, fix: $0.fix) }.get()
  }
}
