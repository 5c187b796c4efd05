import CGLib

/// Makes a call that reports failure through a `GError`, and throws its message as the cause.
package func withGError<Result>(_ call: (inout UnsafeMutablePointer<GError>?) -> Result) throws(ReliefError) -> Result {
  var error: UnsafeMutablePointer<GError>?
  let result = call(&error)
  guard let error else { return result }
  defer { g_error_free(error) }
  throw ReliefError(String(cString: error.pointee.message))
}

extension String {
  /// Copies a string that a C library has allocated for its caller, and frees it.
  package init?(taking text: UnsafeMutablePointer<CChar>?) {
    guard let text else { return nil }
    defer { g_free(text) }
    self.init(systemString: text)
  }
}
