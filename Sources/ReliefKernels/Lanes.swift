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

extension Lanes {
  @inline(__always) static var steps: Lanes { Lanes(0, 1, 2, 3, 4, 5, 6, 7) }

  @inline(__always)
  init(_ value: Float) {
    self.init(value, value, value, value, value, value, value, value)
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
  func atLeast(_ floor: Float) -> Lanes {
    #if AVX2
      return _mm256_max_ps(self, Lanes(floor))
    #else
      var result = self
      for lane in 0..<8 { result[lane] = self[lane] > floor ? self[lane] : floor }
      return result
    #endif
  }

  @inline(__always)
  func atMost(_ ceiling: Float) -> Lanes {
    #if AVX2
      return _mm256_min_ps(self, Lanes(ceiling))
    #else
      var result = self
      for lane in 0..<8 { result[lane] = self[lane] < ceiling ? self[lane] : ceiling }
      return result
    #endif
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
  -lesser(-a, -b)
}
