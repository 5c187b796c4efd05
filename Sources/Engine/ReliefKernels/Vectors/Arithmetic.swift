// The standard library spells SIMD arithmetic as loops over the lanes, and leaves it to the compiler to put them back
// together. It often does that badly, and always slowly. These overloads name the instruction instead.

#if AVX2
  import _Builtin_intrinsics.intel

  extension Lanes {
    @inline(__always) static func + (a: Self, b: Self) -> Self { _mm256_add_ps(a, b) }
    @inline(__always) static func + (a: Self, b: Float) -> Self { a + _mm256_set1_ps(b) }
    @inline(__always) static func + (a: Float, b: Self) -> Self { _mm256_set1_ps(a) + b }
    @inline(__always) static func - (a: Self, b: Self) -> Self { _mm256_sub_ps(a, b) }
    @inline(__always) static func - (a: Self, b: Float) -> Self { a - _mm256_set1_ps(b) }
    @inline(__always) static func - (a: Float, b: Self) -> Self { _mm256_set1_ps(a) - b }
    @inline(__always) static func * (a: Self, b: Self) -> Self { _mm256_mul_ps(a, b) }
    @inline(__always) static func * (a: Self, b: Float) -> Self { a * _mm256_set1_ps(b) }
    @inline(__always) static func * (a: Float, b: Self) -> Self { _mm256_set1_ps(a) * b }
    @inline(__always) static func / (a: Self, b: Self) -> Self { _mm256_div_ps(a, b) }
    @inline(__always) static func / (a: Self, b: Float) -> Self { a / _mm256_set1_ps(b) }
    @inline(__always) static func / (a: Float, b: Self) -> Self { _mm256_set1_ps(a) / b }
    @inline(__always) static func += (a: inout Self, b: Self) { a = a + b }
    @inline(__always) static func -= (a: inout Self, b: Self) { a = a - b }
    @inline(__always) static func *= (a: inout Self, b: Self) { a = a * b }
    @inline(__always) static func /= (a: inout Self, b: Self) { a = a / b }
    @inline(__always) func squareRoot() -> Self { _mm256_sqrt_ps(self) }
  }

  extension Words {
    @inline(__always) private var raw: __m256i { unsafeBitCast(self, to: __m256i.self) }
    @inline(__always) private init(_ raw: __m256i) { self = unsafeBitCast(raw, to: Words.self) }

    @inline(__always) static func & (a: Self, b: Int32) -> Self { Self(_mm256_and_si256(a.raw, _mm256_set1_epi32(b))) }
    @inline(__always) static func & (a: Self, b: Self) -> Self { Self(_mm256_and_si256(a.raw, b.raw)) }
    @inline(__always) static func | (a: Self, b: Self) -> Self { Self(_mm256_or_si256(a.raw, b.raw)) }
    @inline(__always) static func | (a: Self, b: Int32) -> Self { a | Self(_mm256_set1_epi32(b)) }
    @inline(__always) static func &+ (a: Self, b: Int32) -> Self { a &+ Self(_mm256_set1_epi32(b)) }
    @inline(__always) static func &* (a: Self, b: Int32) -> Self { a &* Self(_mm256_set1_epi32(b)) }
    @inline(__always) static func &<< (a: Self, b: Int32) -> Self { Self(_mm256_slli_epi32(a.raw, b)) }
    @inline(__always) static func &>> (a: Self, b: Int32) -> Self { Self(_mm256_srai_epi32(a.raw, b)) }
  }
#endif
