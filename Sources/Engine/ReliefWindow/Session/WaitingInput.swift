import ReliefInput
import ReliefSystem

/// Input that the stage is not ready for, in the order in which it came.
struct WaitingInput {
  /// Keys come with their text only while the window asks for that.
  typealias Input = (event: Event, hasText: Bool)

  private var inputs: [Input] = []

  var isEmpty: Bool { inputs.isEmpty }

  /// Keeps an input if it must wait.
  /// - Returns: Whether it was kept.
  mutating func holds(_ input: Input, for status: StageStatus) -> Bool {
    switch input.event {
    case .disturbed, .ended: return false
    case _ where status.isBusy: break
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
    case .keyUp where !isEmpty: break
    default: return false
    }
    inputs.append(input)
    return true
  }

  /// Those that were kept, and then the new ones. Of several moves in a row only the last counts, so a drag never lags.
  mutating func take(with new: [Input]) -> [Input] {
    (exchange(&inputs, with: []) + new).reduce(into: []) { all, input in
      if case (.pointerMoved?, .pointerMoved) = (all.last?.event, input.event) { all.removeLast() }
      all.append(input)
    }
  }
}
