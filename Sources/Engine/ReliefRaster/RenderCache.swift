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
  /// A slow figure's mask is being drawn in the background, or the frame has been abandoned.
  struct NotReady: Error {}

  let kernels: Kernels
  private let threads: Int
  let background: BackgroundMask?
  var isCancelled: () -> Bool = { false }
  /// It is trimmed between frames, so that a frame never loses what it is about to use.
  private var values: Cache<AnyHashable, AnyObject> = Cache(budget: .max)
  private var used: Set<ObjectIdentifier> = []
  /// The size of all that this frame has asked for.
  private var bytesInUse: Int = 0
  private var planned: Set<ObjectIdentifier> = []
  /// The same, less what was needed only to make something else. So it does not depend on what was already cached.
  private(set) var bytesPlanned: Int = 0

  init(kernels: Kernels, threads: Int, usesDrafts: Bool) {
    self.kernels = kernels
    self.threads = threads
    background = usesDrafts ? BackgroundMask() : nil
  }

  var bytes: Int { values.bytes }

  /// As many as are worth waking for so many texels.
  func threads(for texels: Int) -> Int {
    min(threads, 1 + texels >> 15)
  }

  func beginFrame() {
    used.removeAll(keepingCapacity: true)
    bytesInUse = 0
    planned.removeAll(keepingCapacity: true)
    bytesPlanned = 0
    if let (key, mask) = background?.take() { values.insert(mask, for: key, bytes: mask.bytes) }
  }

  func endFrame(budget: Int) {
    if values.bytes > max(budget, bytesInUse) { values.shrink(to: max(budget * 3 / 4, bytesInUse)) }
  }

  /// A value that a plan itself needs.
  func plannedValue<Key: CacheKey>(for key: Key) throws(NotReady) -> Key.Value {
    let value = try value(for: key)
    if planned.insert(ObjectIdentifier(value)).inserted { bytesPlanned += value.bytes + 512 }
    return value
  }

  func value<Key: CacheKey>(for key: Key) throws(NotReady) -> Key.Value {
    let cached = values.value(for: key).map { unsafeDowncast($0, to: Key.Value.self) }
    if cached == nil && isCancelled() { throw NotReady() }
    let value = if let cached { cached } else { try key.make(in: self) }
    // The key and the bookkeeping take room too, which matters when the values are tiny.
    let size = value.bytes + 512
    if cached == nil { values.insert(value, for: key, bytes: size) }
    if used.insert(ObjectIdentifier(value)).inserted { bytesInUse += size }
    return value
  }
}
