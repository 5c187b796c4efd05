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
