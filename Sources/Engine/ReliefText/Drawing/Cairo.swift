internal import CCairo
import ReliefGraphics

extension Picture {
  /// Lends these pixels, as premultiplied ones, to a cairo context. If cairo cannot work at this size, the context's
  /// status says so.
  package mutating func withCairo<Result, Failure>(_ body: (OpaquePointer?) throws(Failure) -> Result) throws(Failure)
    -> Result
  {
    let (width, height) = (Int32(clamping: width), Int32(clamping: height))
    return try pixels.withUnsafeMutableBufferPointer { pixels throws(Failure) in
      let bytes = UnsafeMutableRawPointer(pixels.baseAddress)?.assumingMemoryBound(to: UInt8.self)
      let surface = cairo_image_surface_create_for_data(bytes, CAIRO_FORMAT_ARGB32, width, height, 4 &* width)
      let context = cairo_create(surface)
      defer {
        cairo_destroy(context)
        cairo_surface_finish(surface)
        cairo_surface_destroy(surface)
      }
      return try body(context)
    }
  }
}
