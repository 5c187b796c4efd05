/// Eight words as their halves.
typealias Halves = SIMD16<Int16>

extension Halves {
  @inline(__always)
  init(_ words: Words) {
    self = unsafeBitCast(words, to: Halves.self)
  }

  @inline(__always) var words: Words { unsafeBitCast(self, to: Words.self) }
}

/// A row of sixteen opaque pixels, whose levels have eight bits of fraction. Three vectors hold it all, so stepping
/// from one row to the next takes three additions.
struct FixedRow {
  private var leftRedBlue: Halves
  private var rightRedBlue: Halves
  /// The right half's above the left half's.
  private var greens: Halves

  @inline(__always)
  init(left: Colors, right: Colors) {
    @inline(__always) func pair(_ high: Lanes, _ low: Lanes) -> Halves {
      @inline(__always) func fixed(_ value: Lanes) -> Words {
        multiplyAdd(value, Lanes(255 * 256), Lanes(0x1.8p23)).bits
      }
      return Halves(fixed(high) &<< 16 | fixed(low) & 0xFFFF)
    }
    leftRedBlue = pair(left.red, left.blue)
    rightRedBlue = pair(right.red, right.blue)
    greens = pair(right.green, left.green)
  }

  /// The step that reaches `end` when it is taken 2 to the power of `shift` times.
  @inline(__always)
  func step(to end: FixedRow, shift: Int16) -> FixedRow {
    let rounding = Halves(repeating: 1 &<< (shift &- 1))
    var step = end
    step.leftRedBlue = (end.leftRedBlue &- leftRedBlue &+ rounding) &>> shift
    step.rightRedBlue = (end.rightRedBlue &- rightRedBlue &+ rounding) &>> shift
    step.greens = (end.greens &- greens &+ rounding) &>> shift
    return step
  }

  @inline(__always)
  mutating func advance(by step: FixedRow) {
    leftRedBlue &+= step.leftRedBlue
    rightRedBlue &+= step.rightRedBlue
    greens &+= step.greens
  }

  /// Writes 0xAARRGGBB.
  @inline(__always)
  func store(to line: UnsafeMutableRawPointer, dither: Halves) {
    @inline(__always) func pixels(_ redBlue: Halves, _ green: Words) -> Words {
      (redBlue &+ dither).words &>> 8 & 0xFF_00FF | green & 0xFF00 | Int32(bitPattern: 0xFF00_0000)
    }
    let greens = (greens &+ dither).words
    line.storeBytes(of: pixels(leftRedBlue, greens), as: Words.self)
    line.storeBytes(of: pixels(rightRedBlue, greens &>> 16), toByteOffset: 32, as: Words.self)
  }
}
