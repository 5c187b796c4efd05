import Builtin

#if AVX2
  import _Builtin_intrinsics.intel
#endif

/// One number for each of eight pixels in a row.
typealias Lanes = SIMD8<Float>
/// A bit for each of eight lanes.
typealias LaneSet = Int32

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
    self.init(repeating: value)
  }

  @inline(__always)
  init(converting words: Words) {
    self.init(Builtin.sitofp_Vec8xInt32_Vec8xFPIEEE32(words.raw))
  }

  @inline(__always) var bits: Words { unsafeBitCast(self, to: Words.self) }

  /// NaN becomes `floor`.
  @inline(__always)
  func atLeast(_ floor: Lanes) -> Lanes {
    #if AVX2
      return _mm256_max_ps(self, floor)
    #else
      return Lanes(
        Builtin.select_Vec8xInt1_Vec8xFPIEEE32(Builtin.fcmp_ogt_Vec8xFPIEEE32(raw, floor.raw), raw, floor.raw))
    #endif
  }

  @inline(__always)
  func atMost(_ ceiling: Lanes) -> Lanes {
    #if AVX2
      return _mm256_min_ps(self, ceiling)
    #else
      return Lanes(
        Builtin.select_Vec8xInt1_Vec8xFPIEEE32(Builtin.fcmp_olt_Vec8xFPIEEE32(raw, ceiling.raw), raw, ceiling.raw))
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
      return _mm256_permutevar8x32_ps(self, unsafeBitCast(lanes, to: __m256i.self))
    #else
      @inline(__always) func pick(_ lane: Int) -> Float { self[Int(lanes[lane] & 7)] }
      return Lanes(pick(0), pick(1), pick(2), pick(3), pick(4), pick(5), pick(6), pick(7))
    #endif
  }

  /// With `other` in the lanes where `test` is over 0.
  @inline(__always)
  func replacing(with other: Lanes, if test: Lanes) -> Lanes {
    let isOver = Builtin.fcmp_ogt_Vec8xFPIEEE32(test.raw, Lanes(0).raw)
    return Lanes(Builtin.select_Vec8xInt1_Vec8xFPIEEE32(isOver, other.raw, raw))
  }

  /// Zero in the other lanes.
  @inline(__always)
  func keeping(_ lanes: LaneSet) -> Lanes {
    // Each product has its lane's bit as its sign.
    let signs = Words(.min, 1 << 30, 1 << 29, 1 << 28, 1 << 27, 1 << 26, 1 << 25, 1 << 24) &* lanes
    return unsafeBitCast(bits & (signs &>> 31), to: Lanes.self)
  }

  /// Those that are over 0.
  @inline(__always) var positiveLanes: LaneSet {
    // Subtracting from zero sets the sign of just those.
    #if AVX2
      return _mm256_movemask_ps(Lanes(0) - self)
    #else
      return ((Lanes(0) - self).bits &>> 31 & Words(1, 2, 4, 8, 16, 32, 64, 128)).wrappedSum()
    #endif
  }

  @inline(__always) var hasPositive: Bool { positiveLanes != 0 }

  /// The standard `max` goes lane by lane.
  @inline(__always) var greatest: Float {
    let fours = atLeast(picking(Words(4, 5, 6, 7, 0, 1, 2, 3)))
    let twos = fours.atLeast(fours.picking(Words(2, 3, 0, 1, 6, 7, 4, 5)))
    return twos.atLeast(twos.picking(Words(1, 0, 3, 2, 5, 4, 7, 6)))[0]
  }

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
