internal import CDecoders
import ReliefGraphics

/// Converts a decoder's rows to sRGB, through Little CMS if the file has an ICC profile.
final class ColorProfile {
  /// Whether the file has a profile that cannot be used.
  let isDamaged: Bool
  private let isCMYK: Bool
  private let transform: UnsafeMutableRawPointer?
  /// Most profiles are sRGB by another name, and converting through one would only cost time and add rounding.
  private(set) var changesColors: Bool = true

  init(icc: [UInt8], isCMYK: Bool = false) {
    self.isCMYK = isCMYK
    transform = icc.isEmpty ? nil : relief_open_profile(icc, icc.count, isCMYK)
    isDamaged = transform == nil && !icc.isEmpty
    let probes: [UInt32] = [0x202020, 0x808080, 0xE0E0E0, 0xC04040, 0x40C040, 0x4040C0]
    var converted = probes
    convert(&converted)
    changesColors = zip(probes, converted).contains { $0.difference(from: $1) > 1 }
  }

  deinit {
    transform.map(relief_close_profile)
  }

  /// Alpha is straight, and stays as it is.
  func convert(_ row: inout [UInt32]) {
    if let transform, changesColors { relief_apply_profile(transform, &row, UInt32(row.count)) }
    guard isCMYK else { return }
    // With no profile, inverted C, M and Y are red, green and blue before K darkens them.
    row = row.map { (transform == nil ? ($0.byteSwapped >> 8).faded(to: $0.alpha) : $0) | 0xFF00_0000 }
  }
}
