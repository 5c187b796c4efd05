import ReliefSystem

/// The calls that Relief makes to librsvg 2.52 or later, and to the cairo and GLib that it links.
struct Librsvg: Sendable {
  typealias Object = OpaquePointer
  /// Where to put a `GError *`, which the caller then owns.
  typealias Failure = UnsafeMutablePointer<OpaquePointer?>
  typealias Out = UnsafeMutableRawPointer?

  static let shared: Result<Librsvg, ReliefError> = Result { () throws(ReliefError) in try Librsvg() }

  let glib: GLib
  let newStream: @convention(c) (UnsafeRawPointer?, Int, Object?) -> Object
  let newFile: @convention(c) (UnsafePointer<CChar>) -> Object
  let release: @convention(c) (Object) -> Void
  private let freeError: @convention(c) (Object) -> Void

  let newHandle: @convention(c) (Object, Object?, UInt32, Object?, Failure) -> Object?
  let setDPI: @convention(c) (Object, Double) -> Void
  let getSize: @convention(c) (Object, Out, Out) -> Int32
  let getDimensions: @convention(c) (Object, Out, Out, Out, Out, Out, Out) -> Void
  let getGeometry: @convention(c) (Object, UnsafePointer<CChar>?, UnsafeRawPointer, Out, Out, Failure) -> Int32
  let render: @convention(c) (Object, Object, UnsafeRawPointer, Failure) -> Int32

  let newSurface: @convention(c) (UnsafeMutableRawPointer?, Int32, Int32, Int32, Int32) -> Object
  let finishSurface: @convention(c) (Object) -> Void
  let destroySurface: @convention(c) (Object) -> Void
  let newContext: @convention(c) (Object) -> Object
  let destroyContext: @convention(c) (Object) -> Void
  let status: @convention(c) (Object) -> Int32
  let translate: @convention(c) (Object, Double, Double) -> Void
  let scale: @convention(c) (Object, Double, Double) -> Void

  /// librsvg loads only files in or under a document's folder. Before these versions, a link with a query could
  /// get past that check (CVE-2023-38633).
  let confinesLinks: Bool

  private init() throws(ReliefError) {
    let library = try SharedLibrary("librsvg-2.so.2", package: "librsvg2-2")
    glib = try GLib(library)
    newStream = try library.symbol("g_memory_input_stream_new_from_data")
    newFile = try library.symbol("g_file_new_for_path")
    release = try library.symbol("g_object_unref")
    freeError = try library.symbol("g_error_free")
    newHandle = try library.symbol("rsvg_handle_new_from_stream_sync")
    setDPI = try library.symbol("rsvg_handle_set_dpi")
    getSize = try library.symbol("rsvg_handle_get_intrinsic_size_in_pixels")
    getDimensions = try library.symbol("rsvg_handle_get_intrinsic_dimensions")
    getGeometry = try library.symbol("rsvg_handle_get_geometry_for_layer")
    render = try library.symbol("rsvg_handle_render_document")
    newSurface = try library.symbol("cairo_image_surface_create_for_data")
    finishSurface = try library.symbol("cairo_surface_finish")
    destroySurface = try library.symbol("cairo_surface_destroy")
    newContext = try library.symbol("cairo_create")
    destroyContext = try library.symbol("cairo_destroy")
    status = try library.symbol("cairo_status")
    translate = try library.symbol("cairo_translate")
    scale = try library.symbol("cairo_scale")

    let minor: UnsafePointer<UInt32> = try library.symbol("rsvg_minor_version")
    let micro: UnsafePointer<UInt32> = try library.symbol("rsvg_micro_version")
    let firstFixed: [UInt32: UInt32] = [52: 10, 54: 6, 55: 3, 56: 3]
    confinesLinks = minor.pointee > 56 || micro.pointee >= firstFixed[minor.pointee, default: .max]
  }

  /// Frees a `GError`, whose text follows two 32-bit numbers.
  func message(consuming error: Object?) -> String {
    guard let error else { return "no reason was given" }
    defer { freeError(error) }
    let text = UnsafeRawPointer(error).load(fromByteOffset: 8, as: UnsafePointer<CChar>.self)
    return String(cString: text).split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }
}
