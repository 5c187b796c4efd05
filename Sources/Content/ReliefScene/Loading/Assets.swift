internal import CAssets

/// The files under Assets that are compiled into the program.
package enum Assets {
  package static func text(_ path: String) -> String? {
    relief_asset(path).map { String(cString: $0) }
  }
}
