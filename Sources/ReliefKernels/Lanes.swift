#if AVX2
  import _Builtin_intrinsics.intel
#endif

/// One number for each of eight pixels in a row.
typealias Lanes = SIMD8<Float>
typealias Words = SIMD8<Int32>

/// a·b + c. The standard `addingProduct` would call the C library where there is no fused instruction.
@inline(__always)
func multiplyAdd(_ a: Lanes, _ b: Lanes, _ c: Lanes) -> Lanes {
  #if AVX2
    _mm256_fmadd_ps(a, b, c)
  #else
    a * b + c
  #endif
}

/// Asks for memory that a neighbouring tile will need. The processor foresees only runs along a row, and tiles are not.
@inline(__always)
func prefetch(_ address: UnsafeRawPointer) {
  #if AVX2
    _m_prefetch(UnsafeMutableRawPointer(mutating: address))
  #endif
}

extension Lanes {
  @inline(__always) static var steps: Lanes { Lanes(0, 1, 2, 3, 4, 5, 6, 7) }

  @inline(__always)
  init(_ value: Float) {
    #if AVX2
      self = _mm256_set1_ps(value)
    #else
      self.init(value, value, value, value, value, value, value, value)
    #endif
  }

  @inline(__always)
  init(converting words: Words) {
    #if AVX2
      self = _mm256_cvtepi32_ps(unsafeBitCast(words, to: __m256i.self))
    #else
      self.init()
      for lane in 0..<8 { self[lane] = Float(words[lane]) }
    #endif
  }

  @inline(__always) var bits: Words { unsafeBitCast(self, to: Words.self) }

  /// NaN becomes `floor`.
  @inline(__always)
  func atLeast(_ floor: Lanes) -> Lanes {
    #if AVX2
      return _mm256_max_ps(self, floor)
    #else
      var result = self
      for lane in 0..<8 { result[lane] = self[lane] > floor[lane] ? self[lane] : floor[lane] }
      return result
    #endif
  }

  @inline(__always)
  func atMost(_ ceiling: Lanes) -> Lanes {
    #if AVX2
      return _mm256_min_ps(self, ceiling)
    #else
      var result = self
      for lane in 0..<8 { result[lane] = self[lane] < ceiling[lane] ? self[lane] : ceiling[lane] }
      return result
    #endif
  }

  @inline(__always) func atLeast(_ floor: Float) -> Lanes { atLeast(Lanes(floor)) }
  @inline(__always) func atMost(_ ceiling: Float) -> Lanes { atMost(Lanes(ceiling)) }
  /// Clamped between 0 and 1.
  @inline(__always) var saturated: Lanes { atLeast(0).atMost(1) }
  /// 1 or −1.
  @inline(__always) var signs: Lanes { unsafeBitCast(bits & Int32.min | Lanes(1).bits, to: Lanes.self) }
  @inline(__always) var magnitude: Lanes { unsafeBitCast(bits & Int32.max, to: Lanes.self) }

  /// For values from 0 to 2²².
  @inline(__always) var truncated: Words {
    #if AVX2
      return unsafeBitCast(_mm256_cvttps_epi32(self), to: Words.self)
    #else
      let rounded = nearest
      return rounded.words &- ((self - rounded.lanes).bits &>> 31 & 1)
    #endif
  }

  @inline(__always) var root: Lanes { squareRoot() }

  /// The lanes at these indices.
  @inline(__always)
  func picking(_ lanes: Words) -> Lanes {
    #if AVX2
      _mm256_permutevar8x32_ps(self, unsafeBitCast(lanes, to: __m256i.self))
    #else
      self[lanes]
    #endif
  }

  /// One bit for each lane that is over 0.
  @inline(__always) var positiveLanes: Int32 {
    // Subtracting from zero sets the sign of just those.
    #if AVX2
      return _mm256_movemask_ps(Lanes(0) - self)
    #else
      return ((Lanes(0) - self).bits &>> 31 & Words(1, 2, 4, 8, 16, 32, 64, 128)).wrappedSum()
    #endif
  }

  @inline(__always) var hasPositive: Bool { positiveLanes != 0 }

  /// An S-curve from 0 at `low` to 1 at `high`.
  @inline(__always)
  func smoothstep(_ low: Float, _ high: Float) -> Lanes {
    let share = multiplyAdd(self, Lanes(1 / (high - low)), Lanes(low / (low - high))).saturated
    return share * share * multiplyAdd(share, Lanes(-2), Lanes(3))
  }

  /// The nearest whole numbers, for values under 2²². Adding 1.5 · 2²³ leaves no room for a fraction, and puts the
  /// integer in the low bits, which is far quicker than Swift's checked conversion.
  @inline(__always) var nearest: (words: Words, lanes: Lanes) {
    let shifted = self + Lanes(0x1.8p23)
    return (shifted.bits &- Lanes(0x1.8p23).bits, shifted - Lanes(0x1.8p23))
  }

  @inline(__always)
  func mixed(with other: Lanes, by share: Lanes) -> Lanes {
    multiplyAdd(other - self, share, self)
  }
}

extension Words {
  /// Reads four bytes at each offset.
  @inline(__always)
  init(gathering base: UnsafeRawPointer, at offsets: Words) {
    @inline(__always) func word(_ lane: Int) -> Int32 {
      base.loadUnaligned(fromByteOffset: Int(UInt32(bitPattern: offsets[lane])), as: Int32.self)
    }
    self.init(word(0), word(1), word(2), word(3), word(4), word(5), word(6), word(7))
  }

  /// Reads two words side by side at each offset.
  @inline(__always)
  static func pairs(gathering base: UnsafeRawPointer, at offsets: Words) -> (first: Words, second: Words) {
    @inline(__always) func pair(_ lane: Int) -> Int64 {
      base.loadUnaligned(fromByteOffset: Int(UInt32(bitPattern: offsets[lane])), as: Int64.self)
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

  /// A run of bits from each word, as a number.
  @inline(__always)
  func field(at shift: Int32, mask: Int32) -> Lanes {
    Lanes(converting: (self &>> shift) & mask)
  }
}

/// The standard `pointwiseMin` spends several instructions on NaN. Here NaN gives the second value.
@inline(__always)
func lesser(_ a: SIMD4<Float>, _ b: SIMD4<Float>) -> SIMD4<Float> {
  #if AVX2
    return _mm_min_ps(a, b)
  #else
    var result = a
    for lane in 0..<4 { result[lane] = a[lane] < b[lane] ? a[lane] : b[lane] }
    return result
  #endif
}

@inline(__always)
func greater(_ a: SIMD4<Float>, _ b: SIMD4<Float>) -> SIMD4<Float> {
  #if AVX2
    _mm_max_ps(a, b)
  #else
    -lesser(-a, -b)
  #endif
}
