import ReliefGraphics
import ReliefInput
import Testing

@testable import ReliefWindow

@Test func inputWaitsInOrderWhileTheStageIsBusyAndMovesAreMerged() {
  var (waiting, status) = (WaitingInput(), StageStatus())
  status.isBusy = true
  let events: [Event] = [
    .pointerMoved([1, 0]), .pointerMoved([2, 0]), .pointerDown([2, 0], clicks: 1), .disturbed,
    .keyDown(Keystroke(.escape)), .pointerMoved([3, 0]),
  ]
  #expect(
    events.map { waiting.holds(($0, false), for: status, outdated: .zero) } == [true, true, true, false, true, true])
  let taken = waiting.take(with: [(.pointerMoved([4, 0]), true)]).map { "\($0.event)" }
  #expect(taken == [events[1], events[2], events[4], .pointerMoved([4, 0])].map { "\($0)" } && waiting.isEmpty)
}

@Test func aPressOnAPageThatIsNotYetShownWaitsWithAllThatFollows() {
  var waiting = WaitingInput()
  let events: [Event] = [.pointerDown([20, 5], clicks: 1), .pointerUp, .pointerDown([5, 5], clicks: 1), .pointerUp]
  let held = events.map { waiting.holds(($0, false), for: StageStatus(), outdated: Rect(min: .zero, max: [10, 10])) }
  #expect(held == [false, false, true, true])
  #expect(waiting.take(with: []).map { waiting.holds($0, for: StageStatus(), outdated: .zero) } == [false, false])
}

@Test func typingIsMergedUpToAKeyThatDoesMore() {
  func typed(_ letter: Character) -> [Event] {
    [.keyDown(Keystroke(.character(letter))), .text(String(letter)), .keyUp(.character(letter))]
  }
  var waiting = WaitingInput()
  let events = typed("a") + typed("b") + [.keyDown(Keystroke(.backspace))] + typed("c")
  let texts = waiting.take(with: events.map { ($0, true) }).compactMap {
    if case .text(let text) = $0.event { text } else { nil }
  }
  #expect(texts == ["ab", "c"])
}
