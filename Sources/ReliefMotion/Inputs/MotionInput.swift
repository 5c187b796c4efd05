/// Something that tilts the picture. The raw value is its name in the help overlay.
package enum MotionInput: String, Sendable {
  case pointer = "mouse"
  case keys = "arrow keys"
  case stick = "gamepad stick"
  case gyro = "gamepad gyro"
  case accelerometer = "gamepad accelerometer"
  case builtIn = "built-in sensor"
  case replay = "recording"
}

/// An input on one device, since there may be several pads.
struct MotionSource: Equatable {
  var input: MotionInput
  var device: Int = 0

  static let pointer: MotionSource = MotionSource(input: .pointer)
  static let keys: MotionSource = MotionSource(input: .keys)
}
