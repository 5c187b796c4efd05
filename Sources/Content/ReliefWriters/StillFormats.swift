internal import CJPEG
import ReliefGraphics
import ReliefSystem

/// A kind of still picture that trades quality for size.
package struct StillFormat: Sendable {
  package static let jpeg: StillFormat = StillFormat { $0.jpeg(quality: $1) }
  package static let webP: StillFormat = StillFormat { picture, quality throws(ReliefError) in
    try picture.webP(quality: quality)
  }

  private static let qualities: ClosedRange<Int> = 20...90

  private let encode: @Sendable (Picture, _ quality: Int) throws(ReliefError) -> [UInt8]

  /// - Parameters:
  ///   - picture: A JPEG ignores its alpha.
  ///   - budget: In bytes.
  ///   - willTry: Called before each attempt. It may throw to stop the work.
  /// - Returns: The best file that fits, or the smallest if none does.
  package func file(of picture: Picture, within budget: Int, willTry: () throws(ReliefError) -> Void)
    throws(ReliefError) -> (bytes: [UInt8], quality: Int)
  {
    var untried = Range(Self.qualities)
    var best: (bytes: [UInt8], quality: Int) = ([], 0)
    while !untried.isEmpty {
      try willTry()
      let quality = best.bytes.isEmpty ? Self.qualities.upperBound : untried.lowerBound + untried.count / 2
      let bytes = try encode(picture, quality)
      let fits = bytes.count <= budget
      if fits || best.bytes.isEmpty || best.bytes.count > budget { best = (bytes, quality) }
      untried = fits ? quality + 1..<untried.upperBound : untried.lowerBound..<quality
    }
    return best
  }
}

extension Picture {
  /// No picture is too large for libjpeg, so it fails only for want of memory.
  fileprivate func jpeg(quality: Int) -> [UInt8] {
    // libjpeg keeps both addresses.
    let jpeg = UnsafeMutablePointer<jpeg_compress_struct>.allocate(capacity: 1)
    let errors = UnsafeMutablePointer<jpeg_error_mgr>.allocate(capacity: 1)
    jpeg.initialize(to: jpeg_compress_struct())
    jpeg.pointee.err = jpeg_std_error(errors)
    jpeg_CreateCompress(jpeg, JPEG_LIB_VERSION, MemoryLayout<jpeg_compress_struct>.size)
    defer {
      jpeg_destroy_compress(jpeg)
      jpeg.deallocate()
      errors.deallocate()
    }
    (jpeg.pointee.image_width, jpeg.pointee.image_height) = (JDIMENSION(width), JDIMENSION(height))
    (jpeg.pointee.input_components, jpeg.pointee.in_color_space) = (4, JCS_EXT_BGRX)
    jpeg_set_defaults(jpeg)
    jpeg_set_quality(jpeg, Int32(quality), 1)
    jpeg_simple_progression(jpeg)
    // Colour at half resolution smears a logo's edges, so it is among the last things to go.
    if quality >= 50 { (jpeg.pointee.comp_info[0].h_samp_factor, jpeg.pointee.comp_info[0].v_samp_factor) = (1, 1) }

    var (output, count): (UnsafeMutablePointer<UInt8>?, UInt) = (nil, 0)
    defer { free(output) }
    func compress(to output: UnsafeMutablePointer<UnsafeMutablePointer<UInt8>?>, _ count: UnsafeMutablePointer<UInt>) {
      jpeg_mem_dest(jpeg, output, count)
      jpeg_start_compress(jpeg, 1)
      reading { pixels in
        for y in 0..<height {
          var row: JSAMPROW? = UnsafeMutableRawPointer(mutating: pixels + y * width).assumingMemoryBound(to: UInt8.self)
          jpeg_write_scanlines(jpeg, &row, 1)
        }
      }
      jpeg_finish_compress(jpeg)
    }
    compress(to: &output, &count)
    return Array(UnsafeBufferPointer(start: output, count: Int(count)))
  }
}
