import ReliefSystem
import Synchronization

/// Remembers what each file decoded to, faults included, until the file changes or one that it links to does.
final class ArtworkCache: Sendable {
  private struct Key: Hashable {
    let version: FileVersion
    let mask: ImageMask
  }

  /// Threads that want the same file queue on its slot, so it is decoded once and other files are not held up.
  private final class Slot: Sendable {
    let outcome: Mutex<Result<Artwork, ReliefError>?> = Mutex(nil)
    let links: Mutex<FileVersions> = Mutex(FileVersions())
  }

  private struct WeakArtwork {
    weak var artwork: Artwork?
    let links: FileVersions
  }

  private struct State {
    /// One for each path and mask, so that a saved file takes the place of its last version.
    var slots: Cache<[String], (key: Key, slot: Slot)>
    /// Artwork that is still in use stays the same object, even once the budget has pushed it out.
    var inUse: [Key: WeakArtwork] = [:]
  }

  private static let slotBytes: Int = 1 << 10
  private let state: Mutex<State>

  init(budget: Int) {
    state = Mutex(State(slots: Cache(budget: budget)))
  }

  func artwork(at path: String, mask: ImageMask) throws(ReliefError) -> Artwork {
    guard let version = FileVersion(of: path) else { throw .system("read it", file: path) }
    let key = Key(version: version, mask: mask)
    let name = [path, mask.rawValue]
    let slot = state.withLock { state in
      if let known = state.slots.value(for: name), known.key == key, known.slot.links.withLock({ $0.isCurrent }) {
        return known.slot
      }
      let slot = Slot()
      state.slots.insert((key, slot), for: name, bytes: Self.slotBytes)
      return slot
    }
    return try slot.outcome.withLock { outcome throws(ReliefError) in
      if let outcome { return try outcome.get() }
      if let held = state.withLock({ $0.inUse[key] }), held.links.isCurrent, let artwork = held.artwork {
        return artwork
      }
      // A failure to open may pass, so it is not remembered.
      let file = try ArtworkFile(path)
      let result = Result { () throws(ReliefError) in try Artwork.decode(file, mask: mask) }
      let links = file.links.versions
      outcome = result
      slot.links.withLock { $0 = links }
      let artwork = try result.get()
      state.withLock { state in
        state.inUse = state.inUse.filter { $0.value.artwork != nil }
        state.inUse[key] = WeakArtwork(artwork: artwork, links: links)
        if state.slots.value(for: name)?.key ?? key == key {
          state.slots.insert((key, slot), for: name, bytes: Self.slotBytes + artwork.bytes)
        }
      }
      return artwork
    }
  }
}
