import ReliefGraphics
import ReliefSystem
import ReliefText

extension DisplayList {
  /// Throws if a character would be an empty box. A window shows the box, so that its text can still be edited.
  package func checkCharacters() throws(ReliefError) {
    for case .figure(let reference, _) in (layers + solids.flatMap(\.artwork)).map(\.shape) {
      if let fault = (reference.figure as? TextBlock)?.missingCharacter { throw fault }
    }
  }
}
