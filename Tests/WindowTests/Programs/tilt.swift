// A program in the manner of SwiftUI's tutorials, for Swift 5 mode. It prints what happens to it.
import Relief

func say(_ event: String) {
  FileHandle.standardOutput.write(Data((event + "\n").utf8))
}

@MainActor
final class MotionManager: ObservableObject {
  private let manager = CMMotionManager()
  @Published var roll: CGFloat = 0

  func start() {
    manager.deviceMotionUpdateInterval = 1 / 15
    manager.startDeviceMotionUpdates(to: OperationQueue()) { [weak self] data, _ in
      guard let roll = data?.attitude.roll else { return }
      DispatchQueue.main.async { withAnimation { self?.roll = roll } }
    }
  }

  func stop() {
    manager.stopDeviceMotionUpdates()
  }
}

struct Dot: View {
  @EnvironmentObject var motion: MotionManager

  var body: some View {
    Circle().frame(width: 40).offset(x: motion.roll * 100)
      .onAppear { motion.start() }
      .onDisappear {
        motion.stop()
        say("count \(Relief.MotionManager.shared.activeCount)")
      }
  }
}

struct ContentView: View {
  @StateObject private var motion = MotionManager()
  @State private var isShown = true

  var body: some View {
    ZStack { if isShown { Dot() } }
      .frame(width: UIScreen.main.bounds.width, height: 100)
      .gesture(
        DragGesture().onEnded {
          say("dragged \($0.translation.width) \($0.translation.height) in \(UIScreen.main.bounds.width)")
        }
      )
      .environmentObject(motion)
      .onChange(of: motion.roll) { roll in
        if roll == 0.5 { say("roll 0.5, count \(Relief.MotionManager.shared.activeCount)") }
        if roll == -0.5 { isShown = false }
      }
      .onAppear {
        DispatchQueue.main.asyncAfter(deadline: .now() + 0.1) { say("queue") }
        _ = Timer.scheduledTimer(withTimeInterval: 0.1, repeats: false) { _ in say("timer") }
      }
      .task {
        try? await Task.sleep(for: .seconds(0.1))
        say("task")
      }
  }
}

struct ContentViewPreviews: PreviewProvider {
  static var previews: some View { ContentView().previewLayout(.sizeThatFits) }
}

#Preview("Tilt") { ContentView() }

try Window(width: 640, height: 480) { ContentView() }.run()
