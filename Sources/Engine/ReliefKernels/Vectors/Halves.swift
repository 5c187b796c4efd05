#if AVX2
  import _Builtin_intrinsics.intel
#endif

/// Eight words as their halves.
typealias Halves = SIMD16<Int16>

extension Halves {
  @inline(__always)
  init(_ words: Words) {
    self = unsafeBitCast(words, to: Halves.self)
  }

  /// Each is the sum of two bytes, times their weights. No sum may overflow.
  @inline(__always)
  init(summingBytesOf words: Words, weights: SIMD4<Int8>) {
    #if AVX2
      let weights = Halves(Words(repeating: unsafeBitCast(weights, to: Int32.self)))
      self = unsafeBitCast(_mm256_maddubs_epi16(Halves(words).raw, weights.raw), to: Halves.self)
    #else
      @inline(__always) func product(_ byte: Int) -> Words { (words &>> Int32(8 * byte) & 255) &* Int32(weights[byte]) }
      self.init((product(0) &+ product(1)) & 0xFFFF | (product(2) &+ product(3)) &<< 16)
    #endif
  }

  @inline(__always) var words: Words { unsafeBitCast(self, to: Words.self) }

  /// Times `shares`, which are in 32,768ths, and rounded.
  @inline(__always)
  func scaled(by shares: Halves) -> Halves {
    #if AVX2
      return unsafeBitCast(_mm256_mulhrs_epi16(raw, shares.raw), to: Halves.self)
    #else
      @inline(__always) func product(_ shift: Int32) -> Words {
        (((words &<< shift) &>> 16) &* ((shares.words &<< shift) &>> 16) &+ 0x4000) &>> 15
      }
      return Halves(product(0) &<< 16 | product(16) & 0xFFFF)
    #endif
  }

  /// The high bytes of both, in turn.
  @inline(__always)
  func interleavingHighBytes(with other: Halves) -> Words {
    #if AVX2
      let highBytes = _mm256_set1_epi16(Int16(bitPattern: 0xFF00))
      return unsafeBitCast(_mm256_blendv_epi8(_mm256_srli_epi16(raw, 8), other.raw, highBytes), to: Words.self)
    #else
      return words &>> 8 & 0xFF_00FF | other.words & ~0xFF_00FF
    #endif
  }

  #if AVX2
    @inline(__always) private var raw: __m256i { unsafeBitCast(self, to: __m256i.self) }
  #endif
}
