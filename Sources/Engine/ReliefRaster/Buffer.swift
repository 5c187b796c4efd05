import ReliefSystem

/// Memory that stays in one place for as long as this object lives, so that the kernels can point into it.
final class Buffer<Element>: Cacheable, @unchecked Sendable {
  let start: UnsafeMutablePointer<Element>
  let count: Int
  private let block: UnsafeMutableRawPointer

  /// Every byte is zero, which must be a valid element. Fresh memory is slow to touch, so `threads` can share that.
  init(zeros count: Int, threads: Int = 1) {
    let bytes = max(count, 1) * MemoryLayout<Element>.stride
    // Pixels gain by starting on a cache line. Left to malloc, that would break the heap into pieces that it cannot reuse.
    block = UnsafeMutableRawPointer.allocate(byteCount: bytes + 48, alignment: 16)
    let memory = block + (-Int(bitPattern: block) & 63)
    start = memory.bindMemory(to: Element.self, capacity: count)
    Machine.preferLargePages(for: memory, bytes: bytes)
    inParallel(parting: 0..<bytes, threads: threads) { memset(memory + $0.lowerBound, 0, $0.count) }
    self.count = count
  }

  /// The elements must not hold references.
  convenience init(_ elements: [Element]) {
    self.init(zeros: elements.count)
    start.initialize(from: elements, count: count)
  }

  deinit {
    block.deallocate()
  }

  var buffer: UnsafeBufferPointer<Element> { UnsafeBufferPointer(start: start, count: count) }
  var bytes: Int { count * MemoryLayout<Element>.stride }
}
