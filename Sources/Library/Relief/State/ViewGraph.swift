import ReliefMotion
import ReliefSystem
import ReliefUI
import Synchronization

/// What is kept of one view from frame to frame.
final class ViewRecord {
  /// By the offset of the property that it belongs to.
  var storage: [Int: AnyObject] = [:]
  /// Run once the frame has been built.
  var pendingAction: (() -> Void)?
  var onDisappear: (() -> Void)?
  fileprivate var memo: (body: any View, dependencies: Dependencies, readsMotion: Bool)?
  fileprivate var lastPass: Int = 0
}

/// Keeps the state of the views in one window or picture, and runs their `onAppear` and `onDisappear`.
///
/// Until it meets a view with state it keeps nothing, and every body runs for every frame. From then on a body runs
/// only if its parent's has, or something that it read has changed. SwiftUI code relies on that: an object that a view
/// makes for a plain property lives until the view's parent changes.
final class ViewGraph: ViewHost {
  /// Counts the changes of state, on any thread.
  final class Changes: Sendable {
    private let counter: Atomic<Int> = Atomic(0)

    var count: Int { counter.load(ordering: .relaxed) }

    fileprivate func add() {
      counter.add(1, ordering: .relaxed)
    }
  }

  /// Ends a frame whose views never stop changing their own state.
  private static let mostPasses: Int = 16

  let changes: Changes = Changes()
  /// Called after each pass over the views, and may change their state.
  var didBuild: () -> Void = {}
  /// An error from layout, which cannot throw.
  var layoutFailure: ReliefError?
  private(set) var hasState: Bool = false

  private let onChange: @Sendable () -> Void
  private var fieldsByType: [ObjectIdentifier: [LinkedField]] = [:]
  private var records: [Int: ViewRecord] = [:]
  /// The identities met in this pass, in order.
  private var shown: [Int] = []
  private var pass: Int = 0
  private var changesDrawn: Int = 0
  /// Views without state of their own may still read an `@Observable` object.
  private var frameDependencies: Dependencies?

  /// - Parameter wake: Called, on any thread, when there may be something new to do.
  init(wake: @escaping @Sendable () -> Void = {}) {
    onChange = { [changes] in
      changes.add()
      wake()
    }
  }

  var needsFrame: Bool { changes.count != changesDrawn }

  func frame<T>(_ build: () throws(ReliefError) -> T) throws(ReliefError) -> T {
    var result = try runPass(build)
    for _ in 1..<Self.mostPasses where needsFrame { result = try runPass(build) }
    return result
  }

  func resolve<Content: View>(_ view: Content, in environment: _Environment) throws(ReliefError) -> _Nodes {
    let fields = linkedFields(of: Content.self)
    if !hasState && !fields.isEmpty {
      hasState = true
      onChange()
    }
    guard hasState else { return try view.body._resolve(in: environment) }
    // The pass that first meets state is given up, since the bodies that ran before it were not kept.
    guard frameDependencies == nil else { return .empty }

    var environment = environment.child(ObjectIdentifier(Content.self).hashValue)
    let record = visit(&environment)
    if !environment.isNew, let memo = record.memo, !memo.dependencies.haveChanged, !memo.readsMotion {
      return try memo.body._resolve(in: environment)
    }
    var view = view
    for field in fields { try field.link(&view, to: record, in: environment) }
    let dependencies = Dependencies()
    let (body, readsMotion) = MotionManager.notingReads { dependencies.track({ view.body }, onChange: onChange) }
    record.memo = (body, dependencies, readsMotion)
    environment.isNew = true
    return try body._resolve(in: environment)
  }

  func symbol(named name: String) throws(ReliefError) -> ImageAsset {
    try AssetCatalog.symbol(named: name)
  }

  /// The record of the view at a place, which is made if the view has just appeared.
  func visit(_ environment: inout _Environment) -> ViewRecord {
    // A view and its background, or two elements with one ID, share a place. They are told apart by their order.
    while records[environment.identity]?.lastPass == pass { environment = environment.child(-1) }
    let record = records[environment.identity] ?? ViewRecord()
    record.lastPass = pass
    records[environment.identity] = record
    shown.append(environment.identity)
    return record
  }

  /// Every view disappears, and its state is released.
  func close() {
    pass += 1
    removeRecords(among: shown)
    shown = []
    frameDependencies = nil
  }

  private func runPass<T>(_ build: () throws(ReliefError) -> T) throws(ReliefError) -> T {
    let before = exchange(&shown, with: [])
    pass += 1
    changesDrawn = changes.count
    frameDependencies = hasState ? nil : Dependencies()
    let result = frameDependencies?.track({ Result(catching: build) }, onChange: onChange) ?? Result(catching: build)
    removeRecords(among: before)
    if let failure = layoutFailure.take() { throw failure }
    let built = try result.get()
    for identity in shown { records[identity]?.pendingAction.take()?() }
    didBuild()
    return built
  }

  private func removeRecords(among identities: [Int]) {
    for identity in identities where records[identity]?.lastPass != pass {
      records.removeValue(forKey: identity)?.onDisappear?()
    }
  }

  private func linkedFields(of type: Any.Type) -> [LinkedField] {
    if let fields = fieldsByType[ObjectIdentifier(type)] { return fields }
    let fields = LinkedField.all(in: type)
    fieldsByType[ObjectIdentifier(type)] = fields
    return fields
  }
}
