#if AVX2
  import _Builtin_intrinsics.intel
#endif

/// One whole number for each of eight pixels.
typealias Words = SIMD8<Int32>

extension Words {
  /// Reads the four bytes that start at each index.
  @inline(__always)
  init<Element>(gathering base: UnsafePointer<Element>, at indices: Words) {
    @inline(__always) func word(_ lane: Int) -> Int32 {
      UnsafeRawPointer(base + Int(UInt32(bitPattern: indices[lane]))).loadUnaligned(as: Int32.self)
    }
    self.init(word(0), word(1), word(2), word(3), word(4), word(5), word(6), word(7))
  }

  /// The same for indices under 8, where all eight words may be read.
  @inline(__always)
  init(picking base: UnsafePointer<Int32>, at indices: Words) {
    #if AVX2
      self = UnsafeRawPointer(base).loadUnaligned(as: Lanes.self).picking(indices).bits
    #else
      self.init(gathering: base, at: indices)
    #endif
  }

  /// Reads the two words that start at each index.
  @inline(__always)
  static func pairs<Element>(gathering base: UnsafePointer<Element>, at indices: Words) -> (first: Words, second: Words)
  {
    @inline(__always) func pair(_ lane: Int) -> Int64 {
      UnsafeRawPointer(base + Int(UInt32(bitPattern: indices[lane]))).loadUnaligned(as: Int64.self)
    }
    let a = unsafeBitCast(SIMD4(pair(0), pair(1), pair(4), pair(5)), to: Words.self)
    let b = unsafeBitCast(SIMD4(pair(2), pair(3), pair(6), pair(7)), to: Words.self)
    #if AVX2
      let (low, high) = (unsafeBitCast(a, to: __m256i.self), unsafeBitCast(b, to: __m256i.self))
      let (even, odd) = (_mm256_unpacklo_epi32(low, high), _mm256_unpackhi_epi32(low, high))
      let (first, second) = (_mm256_unpacklo_epi32(even, odd), _mm256_unpackhi_epi32(even, odd))
      return (unsafeBitCast(first, to: Words.self), unsafeBitCast(second, to: Words.self))
    #else
      return (
        Words(a[0], a[2], b[0], b[2], a[4], a[6], b[4], b[6]), Words(a[1], a[3], b[1], b[3], a[5], a[7], b[5], b[7])
      )
    #endif
  }

  /// `streams` sends them past the caches, where they would push out the textures. It needs an aligned address.
  @inline(__always)
  func store(to address: UnsafeMutableRawPointer, streams: Bool) {
    #if AVX2
      if streams { return _mm256_stream_si256(address, unsafeBitCast(self, to: __m256i.self)) }
    #endif
    address.storeBytes(of: self, as: Words.self)
  }

  @inline(__always) var signedHalves: (low: Lanes, high: Lanes) {
    (Lanes(converting: (self &<< 16) &>> 16), Lanes(converting: self &>> 16))
  }

  /// A run of bits from each word, as a number.
  @inline(__always)
  func field(at shift: Int32, mask: Int32) -> Lanes {
    Lanes(converting: (self &>> shift) & mask)
  }
}
