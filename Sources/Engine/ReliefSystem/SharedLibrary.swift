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

  /// Checks that it is new enough to have `function`.
  package func require(_ function: String) throws(ReliefError) {
    guard dlsym(handle, function) != nil else {
      throw ReliefError("reading it needs a newer \(name), with \(function)", fix: "Upgrade the package \(package).")
    }
  }
}
