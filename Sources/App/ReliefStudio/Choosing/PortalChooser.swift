import ReliefSystem

/// The desktop's file chooser, through the XDG portal on the session bus. Letting go of it closes the chooser.
final class PortalChooser: DesktopChooser {
  private typealias Pointer = UnsafeMutableRawPointer?
  private typealias Text = UnsafePointer<CChar>?

  private static let service: String = "org.freedesktop.portal.Desktop"
  private static let requests: String = "org.freedesktop.portal.Request"

  private let gio: SharedLibrary
  private let bus: Pointer
  private var subscription: UInt32 = 0
  /// The path of the portal's object for this request, until it has answered.
  private var request: String?
  private var answer: ChooserAnswer?

  /// Nil if there is no portal, or it has no file chooser.
  init?(_ purpose: FileChooser.Purpose, start: String) {
    typealias Connect = @convention(c) (Int32, Pointer, Pointer) -> Pointer
    let sessionBus: Int32 = 2
    // With no address, GIO would start a bus of its own.
    guard environment("DBUS_SESSION_BUS_ADDRESS") != nil,
      let gio = try? SharedLibrary("libgio-2.0.so.0", package: "libglib2.0-0"),
      let connect: Connect = try? gio.symbol("g_bus_get_sync"), let bus = connect(sessionBus, nil, nil)
    else { return nil }
    self.gio = gio
    self.bus = bus
    guard (try? ask(purpose, start: start)) != nil, request != nil else { return nil }
  }

  deinit {
    typealias Unsubscribe = @convention(c) (Pointer, UInt32) -> Void
    if let request { _ = try? call("Close", of: Self.requests, at: request, with: "()") }
    if subscription != 0, let unsubscribe: Unsubscribe = try? gio.symbol("g_dbus_connection_signal_unsubscribe") {
      unsubscribe(bus, subscription)
    }
  }

  func poll() -> ChooserAnswer? {
    typealias Iterate = @convention(c) (Pointer, Int32) -> Int32
    guard let iterate: Iterate = try? gio.symbol("g_main_context_iteration") else { return .failed }
    while iterate(nil, 0) != 0 {}
    return answer.take()
  }

  private func ask(_ purpose: FileChooser.Purpose, start: String) throws(ReliefError) {
    typealias Handler = @convention(c) (Pointer, Text, Text, Text, Text, Pointer, Pointer) -> Void
    typealias Subscribe =
      @convention(c) (Pointer, Text, Text, Text, Text, Text, Int32, Handler, Pointer, Pointer) -> UInt32
    let setExitOnClose: @convention(c) (Pointer, Int32) -> Void = try gio.symbol("g_dbus_connection_set_exit_on_close")
    let subscribe: Subscribe = try gio.symbol("g_dbus_connection_signal_subscribe")
    let handler: Handler = { _, _, path, _, _, response, chooser in
      guard let path, let chooser else { return }
      try? Unmanaged<PortalChooser>.fromOpaque(chooser).takeUnretainedValue().receive(
        response, at: String(cString: path))
    }
    setExitOnClose(bus, 0)
    subscription = subscribe(
      bus, Self.service, Self.requests, "Response", nil, nil, 0, handler, Unmanaged.passUnretained(self).toOpaque(), nil
    )

    // The arguments are in GVariant's text form. The user's names go in as numbers, so that none can be read as syntax.
    let folder = (Files.folder(of: start).systemBytes + [0]).map(String.init).joined(separator: ", ")
    let name = Files.name(of: start).unicodeScalars.map {
      "\\U" + String(1 << 32 + Int($0.value), radix: 16).dropFirst()
    }
    let patterns = purpose.patterns.map { "(uint32 0, '\($0)')" }.joined(separator: ", ")
    let filters = "'filters': <[('Files for Relief', [\(patterns)]), ('All files', [(0, '*')])]>"
    let options =
      "'current_folder': <@ay [\(folder)]>, " + (purpose == .folder ? "'directory': <true>" : filters)
      + (purpose == .save ? ", 'current_name': <'\(name.joined())'>" : "")
    request = try call(
      purpose == .save ? "SaveFile" : "OpenFile", of: "org.freedesktop.portal.FileChooser",
      at: "/org/freedesktop/portal/desktop", with: "('', '\(purpose.title)', {\(options)})"
    ).flatMap(Self.firstString)
  }

  /// A response is 0 and the files' URIs, or 1 if the user cancelled. GTK's portal gives 2 for a closed window.
  private func receive(_ response: Pointer, at path: String) throws(ReliefError) {
    let decode: @convention(c) (Text, Pointer, Pointer) -> UnsafeMutablePointer<CChar>? = try gio.symbol(
      "g_filename_from_uri")
    let free: @convention(c) (Pointer) -> Void = try gio.symbol("g_free")
    guard path == request else { return }
    request = nil
    let text = try describe(response)
    guard text.hasPrefix("(0, "),
      let list = text.utf8.indices.first(where: { text.utf8[$0...].starts(with: "'uris': <[".utf8) })
    else { return answer = .cancelled }
    let file = Self.firstString(in: String(text[list...].drop { $0 != "[" })).flatMap { decode($0, nil, nil) }
    defer { free(file) }
    answer = file.map { .chose(String(systemString: $0)) } ?? .failed
  }

  /// - Returns: The reply in text form, or nil if the call failed.
  private func call(_ method: String, of interface: String, at path: String, with arguments: String) throws(ReliefError)
    -> String?
  {
    typealias Call =
      @convention(c) (Pointer, Text, Text, Text, Text, Pointer, Pointer, Int32, Int32, Pointer, Pointer) -> Pointer
    let parse: @convention(c) (Pointer, Text, Pointer, Pointer, Pointer) -> Pointer = try gio.symbol("g_variant_parse")
    let release: @convention(c) (Pointer) -> Void = try gio.symbol("g_variant_unref")
    let call: Call = try gio.symbol("g_dbus_connection_call_sync")
    let milliseconds: Int32 = 3000
    guard let parameters = parse(nil, arguments, nil, nil, nil) else { return nil }
    defer { release(parameters) }
    guard let reply = call(bus, Self.service, path, interface, method, parameters, nil, 0, milliseconds, nil, nil)
    else { return nil }
    defer { release(reply) }
    return try describe(reply)
  }

  private func describe(_ variant: Pointer) throws(ReliefError) -> String {
    let print: @convention(c) (Pointer, Int32) -> UnsafeMutablePointer<CChar> = try gio.symbol("g_variant_print")
    let free: @convention(c) (Pointer) -> Void = try gio.symbol("g_free")
    let text = print(variant, 0)
    defer { free(text) }
    return String(cString: text)
  }

  /// An object's path or a URI needs no escapes. One that holds an apostrophe is printed in double quotes.
  private static func firstString(in text: String) -> String? {
    let rest = text.drop { $0 != "'" && $0 != "\"" }
    return rest.first.map { quote in String(rest.dropFirst().prefix { $0 != quote }) }
  }
}
