import Foundation
import ReliefGraphics
import ReliefUI

/// Stands for the window, or for the picture that is being drawn.
public struct UIScreen: Sendable {
  /// The only one.
  public static let main: UIScreen = UIScreen()

  static let windowSize: ObservedValue<Size> = ObservedValue(Page.defaultSize)

  /// In points. A body that reads it runs again when the window is resized. Where no size is known, it is 1000 by 800.
  public var bounds: CGRect {
    let size = Rendering.current?.size ?? Self.windowSize.value
    return CGRect(x: 0, y: 0, width: size.width, height: size.height)
  }
}
