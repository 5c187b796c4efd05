import ReliefSystem

/// One run of ffmpeg. Letting go of it kills the program.
final class FFmpeg {
  /// How every command starts.
  static let command: [String] = ["ffmpeg", "-nostdin", "-loglevel", "error", "-xerror", "-y"]

  private let target: String
  private let isCancelled: () -> Bool
  private let process: Subprocess

  /// - Parameter target: The file to name in errors.
  init(_ command: [String], for target: String, isCancelled: @escaping () -> Bool) throws(ReliefError) {
    guard let process = try Subprocess(command, isCancelled: isCancelled) else {
      throw ReliefError(
        file: target, "this format needs ffmpeg, which is not on the PATH",
        fix: "Install it (sudo apt install ffmpeg), or name a .gif, .webp or .apng file.")
    }
    self.target = target
    self.isCancelled = isCancelled
    self.process = process
  }

  /// Sends pixels to its standard input.
  func write(_ pixels: [UInt32]) throws(ReliefError) {
    guard pixels.withUnsafeBytes(process.write) else { throw failure(process.finish() ?? "it stopped reading") }
  }

  /// Ends its input and waits for it to succeed.
  func finish() throws(ReliefError) {
    if let ending = process.finish() { throw failure(ending) }
    // Some versions report a failure to write the end of a file, and still exit with 0.
    if process.output.find("Error") != nil { throw failure("it reported an error") }
  }

  private func failure(_ ending: String) -> ReliefError {
    if isCancelled() { return ReliefError(file: target, "the export was cancelled") }
    let complaint = String(decoding: process.output, as: UTF8.self).split(whereSeparator: \.isNewline).first
    return process.lackOfRoom(for: target)
      ?? ReliefError(
        file: target, "ffmpeg failed (\(complaint.map { String($0.prefix(200)) } ?? ending))",
        fix: "Try a smaller size or a full build of ffmpeg, or name a .gif, .webp or .apng file.")
  }
}
