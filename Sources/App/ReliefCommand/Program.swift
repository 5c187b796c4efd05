import ReliefExport
import ReliefInput
import ReliefMotion
import ReliefScene
import ReliefStudio
import ReliefSystem

@main
enum Program {
  static func main() {
    Console.prepare()
    let request: Request
    do {
      request = try Request(programArguments())
    } catch {
      Console.report("\(error)" + (error.fix == nil ? " See \"relief --help\"." : ""))
      exit(2)
    }
    do {
      try perform(request)
    } catch {
      Console.report(error)
      if error == .cancelled { Interruption.endBySignal() }
      exit(1)
    }
  }

  static func print(_ text: String) throws(ReliefError) {
    _ = try Console.write(Array((text + "\n").utf8))
  }

  private static func perform(_ request: Request) throws(ReliefError) {
    switch request {
    case .print(let text): try print(text)
    case .gamepads: try print(try GamepadList.text())
    case .attitude(let recording, let orientation):
      var failure: ReliefError?
      try AttitudeTable.write(recording: recording, orientation: orientation) { bytes in
        do throws(ReliefError) { return try Console.write(bytes) } catch { failure = error }
        return false
      }
      if let failure { throw failure }
    case .render(let subject, let output, let options): try render(subject, to: output, with: options)
    case .bench(let subject, let frames, let output): try Bench(subject: subject, frames: frames).run(saving: output)
    case .window(let start, let app, let motionRate, let orientation):
      if let motionRate { MotionManager.shared.updateInterval = 1 / motionRate }
      if let orientation { MotionManager.shared.orientation = orientation }
      Interruption.catchSignals()
      try start.run(in: app)
    }
  }

  private static func render(_ subject: Subject, to output: String, with options: ExportOptions) throws(ReliefError) {
    let document = try subject.load()
    let format = try Export.Format(of: output, loops: options.loops, saved: document.export.format)
    var export = Export(document, to: output, as: format)
    // Only a scene file may be written over itself, which tidies it.
    if format.kind != .scene, let input = subject.source.file {
      try Export.refuse(replacing: [input], with: output)
    }
    export.pose = subject.pose ?? export.pose
    export.size = subject.size
    export.scale = subject.scale
    options.apply(to: &export)
    export.threads = subject.threads

    // Until now there was nothing to clean up, and a signal simply ended the program.
    Interruption.catchSignals(grace: 3)
    var progress = ProgressLine(file: output, isLogged: format.kind == .loop)
    let outcome = Result { () throws(ReliefError) in
      try export.run(progress: { progress.show($0) }, isCancelled: { Interruption.signal != nil })
    }
    progress.end()
    guard let report = try outcome.get() else { return }
    if export.isScript { try print(report) } else { Console.report("\(output): \(report)") }
  }
}
