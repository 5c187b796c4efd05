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
  #expect(events.map { waiting.holds(($0, false), for: status) } == [true, true, true, false, true, true])
  let taken = waiting.take(with: [(.pointerMoved([4, 0]), true)]).map { "\($0.event)" }
  #expect(taken == [events[1], events[2], events[4], .pointerMoved([4, 0])].map { "\($0)" } && waiting.isEmpty)
}
