import Dispatch

/// Calls `body` with each index below `count`. Several threads take them out of turn.
func inParallel(_ count: Int, threads: Int, _ body: (Int) -> Void) {
  guard threads > 1 else { return (0..<count).forEach(body) }
  withoutActuallyEscaping(body) { body in
    nonisolated(unsafe) let body = body
    DispatchQueue.concurrentPerform(iterations: threads) { thread in
      for index in stride(from: thread, to: count, by: threads) { body(index) }
    }
  }
}

/// Gives each thread an equal part of `range`.
func inParallel(parting range: Range<Int>, threads: Int, _ body: (Range<Int>) -> Void) {
  func start(ofPart part: Int) -> Int { range.lowerBound + range.count * part / threads }
  inParallel(threads, threads: threads) { body(start(ofPart: $0)..<start(ofPart: $0 + 1)) }
}
