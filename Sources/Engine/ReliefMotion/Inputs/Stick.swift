import ReliefSystem

/// A gamepad's stick as an input.
package struct Stick {
  /// Worn sticks come to rest this far from the centre, and tremble by less.
  private static let deadZone: Double = 0.12

  /// From -1 to 1, with right and down positive.
  package var position: SIMD2<Double> = .zero
  private var anchor: Pose = .rest
  private let source: InputDevice

  package init(device: Int) {
    source = InputDevice(input: .stick, device: device)
  }

  /// Acts on `position`. A stick that merely rests off centre does not take the lead back.
  package mutating func update(_ manager: MotionManager) {
    let raw = Pose(roll: position.x.clamped(to: -1...1), pitch: position.y.clamped(to: -1...1))
    let travel = raw.magnitude.clamped(to: Self.deadZone...1)
    let aim = travel == Self.deadZone ? .rest : raw * ((travel - Self.deadZone) / (1 - Self.deadZone) / travel)
    let wasMoved = (raw - anchor).magnitude > Self.deadZone
    if wasMoved { anchor = raw }
    manager.state.withLock { state in
      let leads = state.steering.leader == source
      if wasMoved && (leads || aim != .rest) { state.moves += 1 }
      // One count of an 8-bit stick flickers by itself, and would keep the window drawing.
      let isFlicker = (aim - state.steering.aim).magnitude < 0.015 && aim != .rest && travel < 1
      if leads ? !isFlicker : wasMoved && aim != .rest { state.steering.follow(source, to: aim) }
    }
  }

  /// Eases back to rest, if this stick was leading.
  package func withdraw(from manager: MotionManager) {
    manager.state.withLock { $0.steering.release(source) }
  }
}
