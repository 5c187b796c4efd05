import ReliefImage
import ReliefSystem
import Synchronization

/// The artwork that a page has opened. Each file is read once, so a page goes on drawing the same picture while its
/// files are being replaced, broken or removed.
package final class OpenedArtwork: Sendable {
  private struct Key: Hashable {
    let path: String
    let mask: ImageMask
  }

  private let opened: Mutex<[Key: Artwork]> = Mutex([:])

  package init() {}

  func artwork(at path: String, mask: ImageMask) throws(ReliefError) -> Artwork {
    let key = Key(path: path, mask: mask)
    if let artwork = opened.withLock({ $0[key] }) { return artwork }
    let artwork = try Artwork.load(path, mask: mask)
    opened.withLock { $0[key] = artwork }
    return artwork
  }
}
