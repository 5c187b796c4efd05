// The standard library spells SIMD arithmetic as loops over the lanes, and leaves it to the compiler to put them back
// together. It often does that badly, and always slowly. These overloads name the operation on the whole vector.

import Builtin

extension Lanes {
  @inline(__always) var raw: Builtin.Vec8xFPIEEE32 { _storage._value }
  @inline(__always) init(_ raw: Builtin.Vec8xFPIEEE32) { self = Builtin.reinterpretCast(raw) }

  @inline(__always) static func + (a: Self, b: Self) -> Self { Self(Builtin.fadd_Vec8xFPIEEE32(a.raw, b.raw)) }
  @inline(__always) static func + (a: Self, b: Float) -> Self { a + Self(b) }
  @inline(__always) static func + (a: Float, b: Self) -> Self { Self(a) + b }
  @inline(__always) static func - (a: Self, b: Self) -> Self { Self(Builtin.fsub_Vec8xFPIEEE32(a.raw, b.raw)) }
  @inline(__always) static func - (a: Self, b: Float) -> Self { a - Self(b) }
  @inline(__always) static func - (a: Float, b: Self) -> Self { Self(a) - b }
  @inline(__always) static func * (a: Self, b: Self) -> Self { Self(Builtin.fmul_Vec8xFPIEEE32(a.raw, b.raw)) }
  @inline(__always) static func * (a: Self, b: Float) -> Self { a * Self(b) }
  @inline(__always) static func * (a: Float, b: Self) -> Self { Self(a) * b }
  @inline(__always) static func / (a: Self, b: Self) -> Self { Self(Builtin.fdiv_Vec8xFPIEEE32(a.raw, b.raw)) }
  @inline(__always) static func / (a: Self, b: Float) -> Self { a / Self(b) }
  @inline(__always) static func / (a: Float, b: Self) -> Self { Self(a) / b }
  @inline(__always) static func += (a: inout Self, b: Self) { a = a + b }
  @inline(__always) static func -= (a: inout Self, b: Self) { a = a - b }
  @inline(__always) static func *= (a: inout Self, b: Self) { a = a * b }
  @inline(__always) static func /= (a: inout Self, b: Self) { a = a / b }
  @inline(__always) func squareRoot() -> Self { Self(Builtin.int_sqrt_Vec8xFPIEEE32(raw)) }
}

extension Words {
  @inline(__always) var raw: Builtin.Vec8xInt32 { _storage._value }
  @inline(__always) private init(_ raw: Builtin.Vec8xInt32) { self = Builtin.reinterpretCast(raw) }

  @inline(__always) static func & (a: Self, b: Int32) -> Self { a & Self(repeating: b) }
  @inline(__always) static func & (a: Self, b: Self) -> Self { Self(Builtin.and_Vec8xInt32(a.raw, b.raw)) }
  @inline(__always) static func | (a: Self, b: Self) -> Self { Self(Builtin.or_Vec8xInt32(a.raw, b.raw)) }
  @inline(__always) static func | (a: Self, b: Int32) -> Self { a | Self(repeating: b) }
  @inline(__always) static func &+ (a: Self, b: Int32) -> Self { a &+ Self(repeating: b) }
  @inline(__always) static func &* (a: Self, b: Int32) -> Self { a &* Self(repeating: b) }
  @inline(__always) static func &<< (a: Self, b: Int32) -> Self {
    Self(Builtin.shl_Vec8xInt32(a.raw, Self(repeating: b).raw))
  }
  @inline(__always) static func &>> (a: Self, b: Int32) -> Self {
    Self(Builtin.ashr_Vec8xInt32(a.raw, Self(repeating: b).raw))
  }
}

/// Starts to fetch memory that will soon be read. The address need not be valid.
@inline(__always)
func prefetch(_ address: UnsafeRawPointer) {
  Builtin.int_prefetch_RawPointer(address._rawValue, Int32(0)._value, Int32(3)._value, Int32(1)._value)
}
