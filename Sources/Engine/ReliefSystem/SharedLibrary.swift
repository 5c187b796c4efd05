import Glibc

/// A library that is opened on first use, so that only those who need it have to install it. It is never closed.
package struct SharedLibrary {
  private let handle: UnsafeMutableRawPointer
  private let name: String
  private let package: String

  /// - Parameter package: Its Debian package.
  package init(_ name: String, package: String) throws(ReliefError) {
    guard let handle = dlopen(name, RTLD_NOW | RTLD_LOCAL) else {
      throw ReliefError("reading it needs \(name), which is missing", fix: "Install it: sudo apt install \(package)")
    }
    self.handle = handle
    self.name = name
    self.package = package
  }

  /// A function or a pointer to a variable, of this library or of one that it links.
  package func symbol<Pointer>(_ symbol: String) throws(ReliefError) -> Pointer {
    guard let address = dlsym(handle, symbol) else {
      throw ReliefError("reading it needs a newer \(name), with \(symbol)", fix: "Upgrade the package \(package).")
    }
    return unsafeBitCast(address, to: Pointer.self)
  }
}
