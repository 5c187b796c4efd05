import Foundation

/// SplitMix64, so that a failing case can be run again from its seed.
package struct SeededRandom: RandomNumberGenerator {
  private var state: UInt64

  package init(seed: Int) {
    state = UInt64(truncatingIfNeeded: seed)
  }

  package mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var z = state
    z = (z ^ z >> 30) &* 0xBF58_476D_1CE4_E5B9
    z = (z ^ z >> 27) &* 0x94D0_49BB_1331_11EB
    return z ^ z >> 31
  }

  package mutating func number(_ range: ClosedRange<Double>) -> Double { .random(in: range, using: &self) }
  package mutating func integer(_ range: ClosedRange<Int>) -> Int { .random(in: range, using: &self) }
  package mutating func chance(_ probability: Double) -> Bool { number(0...1) < probability }
  package mutating func pick<T>(_ choices: [T]) -> T { choices[integer(0...choices.count - 1)] }

  package mutating func normal(deviation: Double) -> Double {
    deviation * sqrt(-2 * log(number(1e-12...1))) * cos(number(0...2 * .pi))
  }
}

/// How many cases a fuzz test tries: `quick`, unless RELIEF_FUZZ asks for that many times more.
package func fuzzRounds(_ quick: Int) -> Int {
  quick * (ProcessInfo.processInfo.environment["RELIEF_FUZZ"].flatMap { Int($0) } ?? 1)
}

extension SeededRandom {
  /// `sample` after a few random cuts, copies, changed bytes and insertions of `tokens`.
  package mutating func mutated(_ sample: [UInt8], tokens: [String] = []) -> [UInt8] {
    var bytes = sample
    for _ in 0..<integer(1...4) {
      let start = integer(0...bytes.count)
      let range = start..<min(start + integer(0...12), bytes.count)
      switch integer(0...9) {
      case 0: bytes.removeSubrange(start...)
      case 1, 2: bytes.removeSubrange(range)
      case 3, 4: bytes.insert(contentsOf: bytes[range], at: integer(0...bytes.count))
      case 5: bytes.replaceSubrange(range.prefix(1), with: [UInt8(integer(0...255))])
      default:
        let token = pick(tokens + ["0", "-1", "1e308", "-1e308", "1e-320", "1e999", "nan", "99999999999999999999"])
        bytes.replaceSubrange(range.prefix(integer(0...3)), with: token.utf8)
      }
    }
    return bytes
  }
}
