/// The declarations that code for SwiftUI carries in place of Relief's. They are private, so that several exported
/// files can live in one app.
enum SwiftUISupport {
  static let motion: String = """
    /// The device's roll and pitch in radians. A Mac has no sensors, so there they stay at 0.
    private final class Tilt: ObservableObject {
      @Published var x = 0.0
      @Published var y = 0.0

      #if !os(macOS)
        private let manager = CMMotionManager()

        init() {
          manager.deviceMotionUpdateInterval = 1 / 60
          manager.startDeviceMotionUpdates(to: .main) { [weak self] data, _ in
            guard let attitude = data?.attitude else { return }
            self?.x = attitude.roll
            self?.y = attitude.pitch
          }
        }

        deinit {
          manager.stopDeviceMotionUpdates()
        }
      #endif
    }
    """

  static let dividers: String = """
    /// A gradient divider.
    private struct ShadowComponent: View {
      enum Direction { case upward, downward }

      let direction: Direction
      var height: CGFloat = 12

      var body: some View {
        LinearGradient(
          colors: [.gray.opacity(0.5), .white.opacity(0.5)],
          startPoint: direction == .downward ? .top : .bottom,
          endPoint: direction == .downward ? .bottom : .top
        )
        .frame(height: height)
      }
    }

    /// A column between dividers.
    private struct ShadowContainerView<Content: View>: View {
      enum Position { case top, bottom, all }

      let shadowPosition: Position
      var alignment: HorizontalAlignment = .center
      var spacing: CGFloat?
      @ViewBuilder let content: Content

      var body: some View {
        VStack(alignment: alignment, spacing: spacing) {
          if shadowPosition != .bottom { ShadowComponent(direction: .upward) }
          content
          if shadowPosition != .top { ShadowComponent(direction: .downward) }
        }
      }
    }
    """

  static let innerShadow: String = """
    extension View {
      /// Lays a colour on the view, less where its own blurred shape falls.
      fileprivate func innerShadow(color: Color, radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0) -> some View {
        overlay {
          color.overlay { blur(radius: radius / 0.93).offset(x: x, y: y).blendMode(.destinationOut) }
            .compositingGroup()
            .blendMode(.sourceAtop)
        }
        .compositingGroup()
      }
    }
    """
}
