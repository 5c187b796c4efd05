import ReliefSystem
import Synchronization

/// Remembers what each file decoded to, faults included, until the file changes.
final class ArtworkCache: Sendable {
  private struct Key: Hashable {
    let version: FileVersion
    let mask: ImageMask
  }

  /// Threads that want the same file queue on its slot, so it is decoded once and other files are not held up.
  private final class Slot: Sendable {
    let outcome: Mutex<Result<Artwork, ReliefError>?> = Mutex(nil)
  }

  private struct Loan {
    weak var artwork: Artwork?
  }

  private struct State {
    /// One for each path and mask, so that a saved file takes the place of its last version.
    var slots: Cache<[String], (key: Key, slot: Slot)>
    /// Artwork that is still in use stays the same object, even once the budget has pushed it out.
    var loans: [Key: Loan] = [:]
  }

  private static let slotBytes: Int = 1 << 10
  private let state: Mutex<State>

  init(budget: Int) {
    state = Mutex(State(slots: Cache(budget: budget)))
  }

  func artwork(at path: String, mask: ImageMask) throws(ReliefError) -> Artwork {
    let (name, key) = ([path, mask.rawValue], Key(version: try FileVersion(of: path), mask: mask))
    let slot = state.withLock { state in
      if let known = state.slots.value(for: name), known.key == key { return known.slot }
      let slot = Slot()
      state.slots.insert((key, slot), for: name, bytes: Self.slotBytes)
      return slot
    }
    return try slot.outcome.withLock { outcome throws(ReliefError) in
      if let outcome { return try outcome.get() }
      // A failure to open may pass, so it is not remembered.
      let file = try InputFile(path)
      let result = Result { () throws(ReliefError) -> Artwork in
        if let inUse = state.withLock({ $0.loans[key]?.artwork }) { return inUse }
        return try Artwork.decode(file, mask: mask)
      }
      outcome = result
      let artwork = try result.get()
      state.withLock { state in
        state.loans = state.loans.filter { $0.value.artwork != nil }
        state.loans[key] = Loan(artwork: artwork)
        if state.slots.value(for: name)?.key ?? key == key {
          state.slots.insert((key, slot), for: name, bytes: Self.slotBytes + artwork.bytes)
        }
      }
      return artwork
    }
  }
}
