import ReliefGraphics
import ReliefSystem
import Synchronization

/// The planes of a picture, and their halvings down to one pixel.
///
/// So that memory follows what is shown, it holds only its small levels. The large ones lie in caches that all
/// pictures share, and are decoded again if they are wanted after they have gone.
final class MipChain: Sendable {
  typealias Level = [Mask]

  private struct Key: Hashable {
    let chain: ObjectIdentifier
    let level: Int
  }

  private static let largestHeld: Int = 256 * 256
  /// Whole chains, until it is known at what size they are shown.
  private static let decoded: Mutex<Cache<ObjectIdentifier, [Level]>> = Mutex(Cache(budget: 96 << 20))
  private static let shown: Mutex<Cache<Key, Level>> = Mutex(Cache(budget: 512 << 20))

  let count: Int
  private let held: [Level]
  private let decode: @Sendable () -> Level?

  /// - Parameter decode: Gives `planes` again, or nil if the file has changed.
  init(_ planes: Level, decode: @escaping @Sendable () -> Level?) {
    let levels = Self.levels(from: planes)
    count = levels.count
    held = levels.filter { $0[0].size.area <= Self.largestHeld }
    self.decode = decode
    remember(levels)
  }

  deinit {
    let identity = ObjectIdentifier(self)
    Self.decoded.withLock { $0.removeValue(for: identity) }
    for index in 0..<count - held.count {
      Self.shown.withLock { $0.removeValue(for: Key(chain: identity, level: index)) }
    }
  }

  var heldBytes: Int { Self.bytes(of: held) }

  /// The level that has been halved `index` times, or a smaller one if that can no longer be had.
  func level(_ index: Int) -> (planes: Level, index: Int) {
    let firstHeld = count - held.count
    guard index < firstHeld else { return (held[index - firstHeld], index) }
    let key = Key(chain: ObjectIdentifier(self), level: index)
    if let level = Self.shown.withLock({ $0.value(for: key) }) { return (level, index) }
    let known = Self.decoded.withLock { $0.value(for: key.chain) }
    guard let levels = known ?? decode().map(Self.levels) else { return (held[0], firstHeld) }
    if known == nil { remember(levels) }
    Self.shown.withLock { $0.insert(levels[index], for: key, bytes: Self.bytes(of: [levels[index]])) }
    return (levels[index], index)
  }

  private func remember(_ levels: [Level]) {
    guard held.count < count else { return }
    Self.decoded.withLock { $0.insert(levels, for: ObjectIdentifier(self), bytes: Self.bytes(of: levels)) }
  }

  private static func levels(from planes: Level) -> [Level] {
    Array(sequence(first: planes) { $0[0].size.area > 1 ? $0.map { $0.halved() } : nil })
  }

  private static func bytes(of levels: [Level]) -> Int {
    levels.joined().reduce(0) { $0 + $1.size.area }
  }
}
