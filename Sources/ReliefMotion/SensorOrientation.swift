/// Where a sensor's top edge points, as seen by someone facing the screen. The cases run clockwise.
package enum SensorOrientation: String, CaseIterable, Sendable {
  case up, right, down, left
}
