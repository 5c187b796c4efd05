import ReliefSystem

/// All that it takes to make something that is worth keeping from frame to frame.
protocol CacheKey: Hashable {
  associatedtype Value: Cacheable

  func make(in cache: RenderCache) throws(RenderCache.NotReady) -> Value
}

protocol Cacheable: AnyObject {
  var bytes: Int { get }
}

/// Keeps what tilting leaves unchanged.
final class RenderCache {
  /// Something slow is being made in the background, or the frame has been abandoned.
  struct NotReady: Error {}

  private static let usualBudget: Int = 384 << 20

  let kernels: Kernels
  let threads: Int
  /// The most bytes that it holds within a frame, and that the plans of one group do.
  let budget: Int
  let background: BackgroundWork?
  var surroundings: Surroundings = .studio
  var isCancelled: () -> Bool = { false }
  /// Told of each value that a frame asks for, once.
  var didUse: ((AnyHashable, any Cacheable) -> Void)?
  private var values: Cache<AnyHashable, AnyObject>
  private var used: Set<ObjectIdentifier> = []
  /// The size of all that this frame has asked for.
  private var bytesInUse: Int = 0

  init(kernels: Kernels, threads: Int, background: BackgroundWork?, budget: Int? = nil) {
    self.kernels = kernels
    self.threads = threads
    self.budget = budget ?? Self.usualBudget
    values = Cache(budget: self.budget)
    self.background = background
  }

  var bytes: Int { values.bytes }

  /// Work in the background leaves one core to the window.
  var backgroundThreads: Int { max(threads - 1, 1) }

  /// As many as are worth waking for so many texels.
  func threads(for texels: Int) -> Int {
    min(threads, 1 + texels >> 15)
  }

  func beginFrame() {
    used.removeAll(keepingCapacity: true)
    bytesInUse = 0
    if let (key, value) = background?.take() { adopt(value, for: AnyHashable(key)) }
  }

  /// Takes one that was made elsewhere.
  func adopt(_ value: any Cacheable, for key: AnyHashable) {
    if values.value(for: key) == nil { values.insert(value, for: key, bytes: value.bytes) }
  }

  /// Between frames it keeps far less than within one, but all that the last frame used or still shows.
  func endFrame(of plan: FramePlan, budget: Int) {
    guard values.bytes > max(budget, bytesInUse) else { return }
    let needed = used.union(plan.owners.map { ObjectIdentifier($0) })
    values.shrink(to: budget * 3 / 4) { needed.contains(ObjectIdentifier($0)) }
  }

  /// It may be forgotten as soon as another is asked for, so hold it for as long as anything points into it.
  func value<Key: CacheKey>(for key: Key) throws(NotReady) -> Key.Value {
    let cached = values.value(for: key).map { unsafeDowncast($0, to: Key.Value.self) }
    if cached == nil && isCancelled() { throw NotReady() }
    let value = if let cached { cached } else { try key.make(in: self) }
    // The key and the bookkeeping take room too, which matters when the values are tiny.
    let size = value.bytes + 512
    if cached == nil { values.insert(value, for: key, bytes: size) }
    guard used.insert(ObjectIdentifier(value)).inserted else { return value }
    bytesInUse += size
    didUse?(key, value)
    return value
  }
}
