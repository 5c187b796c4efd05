internal import CGLib
import ReliefSystem

/// The desktop's file chooser, through the XDG portal on the session bus. Letting go of it closes the chooser.
final class PortalChooser {
  private let request: Request

  /// Nil if there is no session bus. It never waits for the portal, however slow that is to start.
  init?(_ purpose: FileChooser.Purpose, start: String) {
    guard let bus = g_bus_get_sync(G_BUS_TYPE_SESSION, nil, nil) else { return nil }
    g_dbus_connection_set_exit_on_close(bus, 0)
    request = Request(on: bus)
    let arguments = [
      g_variant_new_string(""), g_variant_new_string(purpose.title), Self.options(purpose, start: start),
    ]
    request.send(purpose == .save ? "SaveFile" : "OpenFile", with: g_variant_new_tuple(arguments, 3))
  }

  deinit {
    request.isWanted = false
  }

  /// Nil while it is open.
  var answer: FileChooser.Step? { request.answer }

  /// Lets GIO hand over what has come from the bus.
  static func receiveMessages() {
    while g_main_context_iteration(nil, 0) != 0 {}
  }

  private static func options(_ purpose: FileChooser.Purpose, start: String) -> OpaquePointer? {
    func filter(_ name: String, _ patterns: [String]) -> OpaquePointer? {
      let globs = patterns.map { g_variant_new_tuple([g_variant_new_uint32(0), g_variant_new_string($0)], 2) }
      return g_variant_new_tuple([g_variant_new_string(name), g_variant_new_array(nil, globs, gsize(globs.count))], 2)
    }
    let options = g_variant_dict_new(nil)
    defer { g_variant_dict_unref(options) }
    g_variant_dict_insert_value(
      options, "current_folder", g_variant_new_bytestring(Files.folder(of: start).systemString))
    if purpose == .save {
      g_variant_dict_insert_value(options, "current_name", g_variant_new_string(Files.name(of: start)))
    }
    if purpose == .folder {
      g_variant_dict_insert_value(options, "directory", g_variant_new_boolean(1))
    } else {
      let patterns = purpose.suffixes.flatMap { ["*.\($0)", "*.\($0.uppercased())"] }
      let filters = [filter("Files for Relief", patterns), filter("All files", ["*"])]
      g_variant_dict_insert_value(options, "filters", g_variant_new_array(nil, filters, 2))
    }
    return g_variant_dict_end(options)
  }
}

/// One question to the portal. It lives until the portal has taken it, so that a late chooser can still be closed.
private final class Request {
  private static let service: String = "org.freedesktop.portal.Desktop"
  private static let interface: String = "org.freedesktop.portal.Request"

  var isWanted: Bool = true {
    didSet { closeIfUnwanted() }
  }
  private let bus: OpaquePointer
  private var subscription: guint = 0
  /// The path of the portal's object for this request, once it has replied.
  private var path: String?
  private var hasFailed: Bool = false
  /// By the paths of their requests, since a response may be handed over before the reply.
  private var responses: [String: FileChooser.Step] = [:]

  init(on bus: OpaquePointer) {
    self.bus = bus
    let handler: GDBusSignalCallback = { _, _, path, _, _, response, request in
      guard let path, let request else { return }
      Unmanaged<Request>.fromOpaque(request).takeUnretainedValue().responses[String(cString: path)] =
        Request.step(for: response)
    }
    subscription = g_dbus_connection_signal_subscribe(
      bus, Self.service, Self.interface, "Response", nil, nil, G_DBUS_SIGNAL_FLAGS_NONE, handler,
      Unmanaged.passUnretained(self).toOpaque(), nil)
  }

  deinit {
    g_dbus_connection_signal_unsubscribe(bus, subscription)
  }

  var answer: FileChooser.Step? { hasFailed ? .desktopFailed : path.flatMap { responses[$0] } }

  func send(_ method: String, with arguments: OpaquePointer?) {
    let handler: GAsyncReadyCallback = { _, result, request in
      if let request { Unmanaged<Request>.fromOpaque(request).takeRetainedValue().receive(result) }
    }
    g_dbus_connection_call(
      bus, Self.service, "/org/freedesktop/portal/desktop", "org.freedesktop.portal.FileChooser", method, arguments,
      nil, G_DBUS_CALL_FLAGS_NONE, .max, nil, handler, Unmanaged.passRetained(self).toOpaque())
  }

  private func receive(_ result: OpaquePointer?) {
    let reply = g_dbus_connection_call_finish(bus, result, nil).map(Variant.init)
    guard let reply, reply.type == "(o)" else { return hasFailed = true }
    path = reply[0].string
    closeIfUnwanted()
  }

  private func closeIfUnwanted() {
    guard !isWanted, answer == nil, let path else { return }
    g_dbus_connection_call(
      bus, Self.service, path, Self.interface, "Close", nil, nil, G_DBUS_CALL_FLAGS_NONE, -1, nil, nil, nil)
  }

  /// A response is 0 and the files' URIs, 1 if the user cancelled, or 2 if it ended in another way.
  private static func step(for parameters: OpaquePointer?) -> FileChooser.Step {
    let response = Variant(taking: g_variant_ref(parameters))
    guard response.type == "(ua{sv})" else { return .desktopFailed }
    guard response[0].number == 0 else { return response[0].number == 1 ? .cancel : .desktopEnded }
    guard let uris = response[1]["uris"], uris.type == "as", uris.count > 0 else { return .desktopFailed }
    return String(taking: g_filename_from_uri(uris[0].string, nil, nil)).map { .desktopChose($0) } ?? .desktopFailed
  }
}

/// A `GVariant` that is being read.
private final class Variant {
  private let value: OpaquePointer

  init(taking value: OpaquePointer) {
    self.value = value
  }

  deinit {
    g_variant_unref(value)
  }

  var type: String { String(cString: g_variant_get_type_string(value)) }
  var count: Int { Int(g_variant_n_children(value)) }
  var number: UInt32 { g_variant_get_uint32(value) }
  var string: String { String(cString: g_variant_get_string(value, nil)) }

  subscript(index: Int) -> Variant { Variant(taking: g_variant_get_child_value(value, gsize(index))) }
  subscript(key: String) -> Variant? { g_variant_lookup_value(value, key, nil).map(Variant.init) }
}
