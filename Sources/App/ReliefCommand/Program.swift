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
      Interruption.endBySignal()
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
    case .render(let rendering): try rendering.run()
    case .bench(let bench): try bench.run()
    case .window(let start, let app, let motionRate, let orientation):
      if let motionRate { MotionManager.shared.updateInterval = 1 / motionRate }
      if let orientation { MotionManager.shared.orientation = orientation }
      Interruption.catchSignals()
      try start.run(in: app)
    }
  }
}
