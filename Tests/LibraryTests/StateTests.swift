import ReliefMotion
import Testing

@testable import Relief

@MainActor @Suite struct StateTests {
  final class Log {
    var events: [String] = []
    var setters: [String: (Double) -> Void] = [:]
  }

  final class Model: ObservableObject {
    @Published var width = 10.0
    @Published var unread = 0
    var plain = 1.0
  }

  @Observable final class Observed {
    var width = 10.0
    var names = ["a", "b"]
  }

  /// Lets a test set its state by name.
  struct Cell: View {
    let name: String
    let log: Log
    @State private var width = 1.0

    var body: some View {
      bar(width)
        .onAppear {
          log.events.append("+" + name)
          log.setters[name] = { width = $0 }
        }
        .onDisappear { log.events.append("-" + name) }
    }
  }

  let log = Log()

  @Test func stateBelongsToAPlaceAndEndsWithIt() throws {
    let model = Observed()
    let shown = Shown {
      if model.width > 5 { Cell(name: "if", log: log) } else { Cell(name: "else", log: log) }
      Cell(name: "after", log: log).background(Cell(name: "behind", log: log))
    }
    #expect(try shown.widths() == [1, 1, 1])
    for (name, width) in ["if": 2.0, "after": 3, "behind": 4] { log.setters[name]?(width) }
    #expect(try shown.widths() == [2, 4, 3])
    model.width = 0
    #expect(try shown.widths() == [1, 4, 3])
    model.width = 10
    #expect(try shown.widths() == [1, 4, 3])
    shown.graph.close()
    #expect(log.events == ["+if", "+after", "+behind", "-if", "+else", "-else", "+if", "-if", "-after", "-behind"])
  }

  @Test func stateFollowsItsElementAndItsID() throws {
    let model = Observed()
    let shown = Shown { ForEach(model.names, id: \.self) { Cell(name: $0, log: log) }.id(model.width) }
    try shown.frames()
    log.setters["b"]?(7)
    model.names = ["b", "c", "a", "a"]
    #expect(try shown.widths() == [7, 1, 1, 1])
    model.width = 0
    #expect(try shown.widths() == [1, 1, 1, 1])
  }

  @Test func oneValueShownTwiceHasTwoStates() throws {
    let cell = Cell(name: "cell", log: log)
    let shown = Shown { ForEach(0..<2) { _ in cell } }
    try shown.frames()
    log.setters["cell"]?(5)
    #expect(try shown.widths() == [1, 5])
  }

  @Test func changesMakeOneRedrawOfOnlyWhatReadsThem() throws {
    struct Reader: @MainActor View {
      @EnvironmentObject var model: Model
      let log: Log
      @MainActor var body: some View {
        log.events.append("reader")
        return bar(model.width * model.plain)
      }
    }
    let model = Model()
    let shown = Shown {
      let _ = log.events.append("root")
      Reader(log: log).environmentObject(model)
    }
    try shown.frames()
    log.events = []
    model.unread += 1
    model.width = 10
    #expect(!shown.graph.needsFrame)
    for width in 1...20 { model.width = Double(width) }
    #expect(shown.graph.needsFrame)
    #expect(try shown.widths() == [20] && shown.widths() == [20] && !shown.graph.needsFrame)
    #expect(log.events == ["reader"])

    model.objectWillChange.send()
    model.plain = 2
    #expect(try shown.widths() == [40])
  }

  @Test func objectsLastAsLongAsTheirViews() throws {
    struct Owner: @MainActor View {
      @StateObject var kept = Model()
      @ObservedObject var plain = Model()
      let report: (Model, Model) -> Void
      @MainActor var body: some View { bar(kept.width + plain.width).onAppear { report(kept, plain) } }
    }
    weak var kept: Model?
    weak var plain: Model?
    let shown = Shown { Owner { (kept, plain) = ($0, $1) } }
    try shown.frames()
    kept?.width = 1
    plain?.width = 2
    #expect(try shown.widths(at: Pose(roll: 1, pitch: 0)) == [3])
    shown.graph.close()
    #expect(kept == nil && plain == nil)
  }

  @Test func viewsWithoutStateKeepNothingAndStillFollowAnObservableObject() throws {
    let model = Observed()
    let shown = Shown {
      let _ = log.events.append("root")
      bar(model.width)
    }
    #expect(try shown.widths() == [10] && shown.widths() == [10])
    #expect(log.events.count == 2 && !shown.graph.hasState && !shown.graph.needsFrame)
    model.width = 4
    #expect(try shown.graph.needsFrame && shown.widths() == [4])
  }

  @Test func aKeptBodyStillFollowsTheTiltAndItsSpace() throws {
    struct Tilted: View {
      @Motion var motion
      var body: some View { GeometryReader { bar($0.size.width * motion.x) }.frame(width: 100 + 100 * motion.y) }
    }
    let shown = Shown { Tilted().onAppear() }
    #expect(try shown.widths(at: Pose(roll: 0.5, pitch: 0)) == [50])
    #expect(try shown.widths(at: Pose(roll: 0.25, pitch: 1)) == [50])
    #expect(try shown.widths(at: Pose(roll: 1, pitch: 1)) == [200])
  }

  @Test func aModifierHasStateAndBindingsAndTheEnvironment() throws {
    struct Doubler: ViewModifier {
      @Binding var width: Double
      @State private var extra = 0.0
      @Environment(\.colorScheme) private var scheme
      func body(content: Content) -> some View {
        content.padding(.leading, scheme == .dark ? extra : 0).region(0)
          .onAppear { width *= 2 }
          .onChange(of: width) { old, new in extra = new - old }
      }
    }
    struct Owner: View {
      @State private var width = 30.0
      var body: some View { bar(width).modifier(Doubler(width: $width)) }
    }
    #expect(try Shown { Owner().preferredColorScheme(.dark) }.widths() == [90, 60])
    #expect(try Shown { Owner() }.widths() == [60, 60])
  }

  @Test func aTaskIsCancelledWhenItsViewGoes() async throws {
    let shown = Shown {
      bar(1).task {
        log.events.append("began")
        try? await Task.sleep(for: .seconds(600))
        log.events.append("ended")
      }
    }
    try shown.frames()
    try shown.frames()
    shown.graph.close()
    for _ in 0..<3_000 where log.events.count < 2 { try await Task.sleep(for: .milliseconds(10)) }
    #expect(log.events == ["began", "ended"])
  }

  @Test func aMissingObjectIsAnErrorAndEndlessChangeEnds() throws {
    struct Needy: View {
      @Environment(Observed.self) var model
      var body: some View { bar(model.width) }
    }
    #expect(try Shown { Needy().environment(Observed()) }.widths() == [10])
    let error = #expect(throws: ReliefError.self) { try Shown { GeometryReader { _ in Needy() } }.frames() }
    #expect(error?.description.contains("Observed") == true)

    struct Restless: View {
      @State private var count = 0.0
      var body: some View { bar(count).onChange(of: count, initial: true) { count += 1 } }
    }
    #expect(try Shown { Restless() }.widths()[0] > 1)
  }
}
