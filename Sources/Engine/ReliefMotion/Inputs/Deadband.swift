/// Holds a direction exactly still while only noise moves it, and adds no lag once it really moves.
struct Deadband {
  private static let timeToHold: Double = 0.5

  private(set) var direction: Vector
  /// Where the direction was when it last seemed to move.
  private var anchor: Vector
  private var quietTime: Double = Self.timeToHold

  init(at direction: Vector) {
    self.direction = direction
    anchor = direction
  }

  /// - Parameter slack: The angle that ends a hold. Staying within half of it begins one.
  mutating func follow(_ new: Vector, after time: Double, slack: Double) {
    let isHeld = quietTime >= Self.timeToHold
    if isHeld ? new.angle(to: direction) > slack : new.angle(to: anchor) > slack / 2 {
      anchor = new
      quietTime = 0
    } else {
      quietTime += time
    }
    if quietTime < Self.timeToHold { direction = new }
  }
}
