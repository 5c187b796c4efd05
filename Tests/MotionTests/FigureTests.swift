import Foundation
import ReliefMotion
import Testing

/// Measures the figures in docs/motion.md, in simulated time, and prints them.
@Suite struct FigureTests {
  @Test func jitter() {
    var bench = Bench(sensor: SensorTests.worn)
    bench.run(5)
    let errors = (0..<3600).map { _ in bench.run(1.0 / 60) }
    let filter = (errors.map { $0 * $0 }.reduce(0, +) / 3600).squareRoot()

    let desk = Desk(SensorTests.worn)
    desk.run(5)
    let picture = desk.run(60).largestStep
    print("At rest: filter \(filter.formatted())° rms, picture \(picture / degree)°")
    #expect(filter < 0.05 && picture == 0)
  }

  @Test func stepResponse() throws {
    let desk = Desk(SensorTests.worn)
    desk.run(5)
    let (start, step) = (desk.manager.pose.roll, 10 * degree)
    desk.pads[0].turning = rollAxis * step * 125
    desk.pass(2.0 / 250)
    desk.pads[0].turning = .zero
    let parts = desk.run(2).map { ($0.roll - start) / step }
    let overshoot = try #require(parts.max()) - 1
    print(
      "A step of 10°, frame by frame: \(parts.prefix(4).map { $0.formatted() }), overshoot \(overshoot.formatted())")
    #expect(parts[0] > 0.5 && parts[1] > 0.9 && overshoot < 0.02)
  }

  @Test func lagBehindASteadyTurn() throws {
    let desk = Desk(SensorTests.worn)
    desk.run(5)
    let start = desk.manager.pose.roll
    desk.pads[0].turning = rollAxis
    let lag = 0.5 - (try #require(desk.run(0.5).last).roll - start)
    print("Lag at 1 rad/s: \((lag * 1000).formatted()) ms")
    #expect(abs(lag) < 1.0 / 60)
  }
}
