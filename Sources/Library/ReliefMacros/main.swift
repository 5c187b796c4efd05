// The compiler plug-in behind `#Preview`, which expands to nothing.
//
// That needs no parser, so it does without swift-syntax and speaks the compiler's protocol itself: each message is its
// length in eight bytes, and then JSON whose only key says what is asked.

@preconcurrency import Glibc

func receive() -> String? {
  var length: UInt64 = 0
  guard fread(&length, 8, 1, stdin) == 1, length > 0 else { return nil }
  var bytes = [UInt8](repeating: 0, count: Int(length))
  return fread(&bytes, bytes.count, 1, stdin) == 1 ? String(decoding: bytes, as: UTF8.self) : nil
}

func send(_ json: String) {
  var length = UInt64(json.utf8.count)
  fwrite(&length, 8, 1, stdout)
  fputs(json, stdout)
  fflush(stdout)
}

while let request = receive() {
  if request.hasPrefix(#"{"getCapability""#) {
    send(#"{"getCapabilityResult":{"capability":{"protocolVersion":7}}}"#)
  } else {
    send(#"{"expandMacroResult":{"expandedSource":"","diagnostics":[]}}"#)
  }
}
