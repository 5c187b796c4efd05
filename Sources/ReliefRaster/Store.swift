import Dispatch
import ReliefGraphics
import ReliefSystem
import Synchronization

/// A silhouette as a mask.
struct MaskKey: Hashable, Sendable {
  var silhouette: Silhouette
  var zoom: Double
  var region: PixelRect
  var keepsColors: Bool

  func draw() -> Field {
    Field(silhouette.stencil(zoom: zoom, region: region, keepingColors: keepsColors), region: region, zoom: zoom)
  }
}

/// Keeps the masks, blurs and ramps that tilting leaves unchanged, which is all of them.
final class Store {
  /// A slow figure's mask is being drawn in the background.
  struct NotReady: Error {}

  private enum Key: Hashable {
    case mask(MaskKey)
    case blur(MaskKey, split: Int, sigma: Double)
    case ramp(Ramp)
  }

  private let kernels: Kernels
  private let background: BackgroundMask?
  /// It is trimmed between frames, so that a frame never loses what it is about to use.
  private var cache: Cache<Key, AnyObject> = Cache(budget: .max)
  private var used: Set<ObjectIdentifier> = []
  /// The size of all that this frame has asked for.
  private(set) var bytesInUse: Int = 0

  init(kernels: Kernels, usesDrafts: Bool) {
    self.kernels = kernels
    background = usesDrafts ? BackgroundMask() : nil
  }

  var bytes: Int { cache.bytes }

  func beginFrame() {
    used.removeAll(keepingCapacity: true)
    bytesInUse = 0
    if let (key, field) = background?.take() { cache.insert(field, for: .mask(key), bytes: field.bytes) }
  }

  func endFrame(budget: Int) {
    if cache.bytes > max(budget, bytesInUse) { cache.shrink(to: max(budget * 3 / 4, bytesInUse)) }
  }

  func mask(_ key: MaskKey) throws(NotReady) -> Field {
    try value(for: .mask(key), bytes: \.bytes) { () throws(NotReady) in
      guard let background, key.silhouette.draft != nil else { return key.draw() }
      background.request(key)
      throw NotReady()
    }
  }

  /// `split` is how many texels of the blur lie along each one of the mask.
  func blur(of key: MaskKey, split: Int, sigma: Double) throws(NotReady) -> Field {
    try value(for: .blur(key, split: split, sigma: sigma), bytes: \.bytes) { () throws(NotReady) in
      try mask(key).split(by: split).blurred(sigma: sigma, kernels: kernels)
    }
  }

  func table(of ramp: Ramp) -> RampTable {
    value(for: .ramp(ramp), bytes: \.bytes) { RampTable(ramp) }
  }

  private func value<Value: AnyObject, Failure>(
    for key: Key, bytes: (Value) -> Int, make: () throws(Failure) -> Value
  ) throws(Failure) -> Value {
    let cached = cache.value(for: key).map { unsafeDowncast($0, to: Value.self) }
    let value = if let cached { cached } else { try make() }
    // The key and the bookkeeping take room too, which matters when the values are tiny.
    let size = bytes(value) + 512
    if cached == nil { cache.insert(value, for: key, bytes: size) }
    if used.insert(ObjectIdentifier(value)).inserted { bytesInUse += size }
    return value
  }
}

/// Draws one mask at a time off the calling thread. Requests made meanwhile are dropped, and made again if they
/// still matter, so resizing a window never builds up a queue.
private final class BackgroundMask: Sendable {
  private let state: Mutex<(isBusy: Bool, result: (MaskKey, Field)?)> = Mutex((false, nil))

  func request(_ key: MaskKey) {
    let wasBusy = state.withLock { state in
      defer { state.isBusy = true }
      return state.isBusy
    }
    guard !wasBusy else { return }
    DispatchQueue.global().async {
      let field = key.draw()
      self.state.withLock { $0.result = (key, field) }
    }
  }

  func take() -> (MaskKey, Field)? {
    state.withLock { state in
      defer { if state.result != nil { state = (false, nil) } }
      return state.result
    }
  }
}

extension Silhouette {
  var isRaster: Bool {
    if case .figure(let reference, _) = self { reference.figure.isRaster } else { false }
  }

  var draft: Silhouette? {
    guard case .figure(let reference, let scale) = self, let draft = reference.figure.draft else { return nil }
    return .figure(FigureReference(draft), scale: scale)
  }
}
