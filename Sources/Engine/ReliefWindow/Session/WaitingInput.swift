import ReliefGraphics
import ReliefInput
import ReliefSystem

/// Input that the stage is not ready for, in the order in which it came.
struct WaitingInput {
  /// Keys come with their text only while the window asks for that.
  typealias Input = (event: Event, hasText: Bool)

  private var inputs: [Input] = []
  /// Whether all that comes must wait behind a press.
  private var isBlocked: Bool = false

  var isEmpty: Bool { inputs.isEmpty }

  /// Keeps an input if it must wait.
  /// - Parameters:
  ///   - input: The next in line.
  ///   - status: Of the stage.
  ///   - outdated: The part of the window that still shows an earlier page.
  /// - Returns: Whether it was kept.
  mutating func holds(_ input: Input, for status: StageStatus, outdated: Rect) -> Bool {
    switch input.event {
    case .disturbed, .ended: return false
    // The stage ignores it, where later it would press something else.
    case .pointerDown where status.isOpening: return false
    case _ where status.isBusy || isBlocked: break
    case .pointerDown(let point, _) where outdated.contains(point): isBlocked = true
    case _ where !status.isOpening || status.takesText: return false
    // Keys that are pressed while a file opens are meant for it, unless they are a way out of the wait.
    case .keyDown(let stroke):
      switch Command(stroke) {
      case .back:
        inputs = []
        return false
      case .quit, .scene, .open, .newDocument, .toggleHelp, .toggleFullScreen: if isEmpty { return false }
      default: break
      }
    case .keyUp, .text: if isEmpty { return false }
    default: return false
    }
    inputs.append(input)
    return true
  }

  /// Those that were kept, and then the new ones. Moves in a row are merged, and so is typing, so that neither lags.
  mutating func take(with new: [Input]) -> [Input] {
    isBlocked = false
    return (exchange(&inputs, with: []) + new).reduce(into: []) { all, input in
      let last = all.lastIndex { !Self.isPartOfTyping($0) }
      if case (.pointerMoved?, .pointerMoved) = (all.last?.event, input.event) {
        all[all.count - 1] = input
      } else if let last, case (.text(let earlier), .text(let more)) = (all[last].event, input.event) {
        all[last].event = .text(earlier + more)
      } else {
        all.append(input)
      }
    }
  }

  private static func isPartOfTyping(_ input: Input) -> Bool {
    switch input.event {
    case .keyDown(let stroke): input.hasText && stroke.text != nil
    case .keyUp: true
    default: false
    }
  }
}
