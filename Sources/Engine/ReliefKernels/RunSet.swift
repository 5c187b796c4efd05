/// Some of a tile's 32 runs of pixels. Taking all of them through one short loop, and then through the next, lets the
/// processor overlap their lookups and leaves it few branches to guess.
struct RunSet: Sequence, IteratorProtocol {
  var bits: UInt32

  @inline(__always) static var all: RunSet { RunSet(bits: .max) }

  @inline(__always) var isEmpty: Bool { bits == 0 }

  @inline(__always)
  mutating func next() -> Int? {
    guard bits != 0 else { return nil }
    defer { bits &= bits &- 1 }
    return bits.trailingZeroBitCount
  }

  @inline(__always)
  mutating func insert(_ run: Int, if isWanted: Bool) {
    bits |= (isWanted ? 1 : 0) &<< UInt32(truncatingIfNeeded: run)
  }

  /// Those for which `value` is over 0 in any pixel.
  @inline(__always)
  func withPositive(_ value: (Int) -> Lanes) -> RunSet {
    var result = RunSet(bits: 0)
    for run in self { result.insert(run, if: value(run).hasPositive) }
    return result
  }

  @inline(__always)
  func subtracting(_ other: RunSet) -> RunSet {
    RunSet(bits: bits & ~other.bits)
  }

  @inline(__always)
  func union(_ other: RunSet) -> RunSet {
    RunSet(bits: bits | other.bits)
  }

  @inline(__always)
  func intersection(_ other: RunSet) -> RunSet {
    RunSet(bits: bits & other.bits)
  }
}

extension RunSet {
  /// The first so many, which are at least one.
  @inline(__always)
  init(first count: Int) {
    bits = .max &>> UInt32(truncatingIfNeeded: 32 &- count)
  }

  /// From a bit for each of the eight `Blocks`. A block is four runs: every other one of eight.
  @inline(__always)
  init(blocks: LaneSet) {
    let blocks = UInt32(truncatingIfNeeded: blocks)
    bits = (blocks & 3 | (blocks & 0xC) &<< 6 | (blocks & 0x30) &<< 12 | (blocks & 0xC0) &<< 18) &* 0x55
  }
}
