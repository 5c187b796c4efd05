/// Something that tilts the picture. The raw value is its name in the help overlay.
package enum MotionInput: String, Sendable {
  case pointer = "mouse"
  case keys = "arrow keys"
  case stick = "gamepad stick"
  case gyro = "gamepad gyro"
  case accelerometer = "gamepad accelerometer"
  case replay = "recording"
}

/// An input on one device, since there may be several pads.
struct InputDevice: Equatable {
  var input: MotionInput
  var device: Int = 0

  static let pointer: InputDevice = InputDevice(input: .pointer)
  static let keys: InputDevice = InputDevice(input: .keys)
}
