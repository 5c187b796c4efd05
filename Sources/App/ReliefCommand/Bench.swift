import ReliefExport
import ReliefGraphics
import ReliefMotion
import ReliefPNG
import ReliefRaster
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWriters

/// Times frames as the window makes them: the views are built, laid out and drawn on one surface by one renderer.
struct Bench {
  private let subject: Subject
  private let frames: Int
  /// Where the last frame is saved.
  private let output: String?

  init(_ arguments: Arguments) throws(ReliefError) {
    let subject = try Subject(arguments, operand: arguments.operand)
    guard subject.pose == nil else { throw ReliefError("\"relief bench\" sets each frame's roll and pitch itself") }
    if let output = arguments[.output], Files.suffix(of: output) != "png" {
      throw ReliefError(file: output, "\"relief bench\" saves its last frame as a PNG", fix: "End the name with .png.")
    }
    self.subject = subject
    frames = try arguments.count(.frames, upTo: 1_000_000) ?? 200
    output = arguments[.output]
  }

  func run() throws(ReliefError) {
    let document = try subject.load()
    let scale = subject.scale ?? 1
    if let output { try Export.refuse(replacing: document.files, with: output) }
    let page = document.page
    let pixels = try document.pixelSize(subject.size, scale: scale)
    let renderer = Renderer(threads: subject.threads)
    let screen = Offscreen(size: pixels)

    var milliseconds: [Double] = []
    var last = (pose: Pose.rest, list: DisplayList(size: pixels, background: .clear))
    for index in 0..<frames {
      let start = Time.now
      last.pose = Pose(roll: sin(0.3 * Double(index) + 1), pitch: cos(0.3 * Double(index)))
      last.list = try page.compose(pose: last.pose, pixels: pixels, scale: scale).list
      renderer.draw(last.list, on: screen.surface)
      milliseconds.append((Time.now - start) * 1_000)
    }

    if let output {
      Interruption.catchSignals()
      let file = try AtomicFile(output)
      let writer = try PNGWriter(to: file, frame: last.list, pose: last.pose)
      try writer.append(screen.picture)
      try writer.finish()
      guard Interruption.signal == nil else { throw .cancelled }
      try file.commit()
    }
    try Program.print(report(milliseconds, pixels: pixels, renderer: renderer))
  }

  private func report(_ milliseconds: [Double], pixels: PixelSize, renderer: Renderer) -> String {
    // The first frame fills the caches, so it is reported by itself.
    let warm = milliseconds.dropFirst(frames > 1 ? 1 : 0).sorted()
    func percentile(_ rank: Int) -> String { warm[(warm.count * rank + 99) / 100 - 1].fixed(3) }
    return """
      scene: \(subject.source.title)
      size: \(pixels.width)x\(pixels.height)
      frames: \(frames)
      threads: \(renderer.threads)
      kernels: \(renderer.kernels.name)
      first frame: \(milliseconds[0].fixed(3)) ms
      median: \(percentile(50)) ms
      p99: \(percentile(99)) ms
      """
  }
}
