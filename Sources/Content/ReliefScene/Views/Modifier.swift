import ReliefMotion
import ReliefUI

/// One call on a view or a style, together with its spelling in Swift, so that the two cannot drift apart.
struct Modifier<Subject> {
  let swift: () -> String
  let apply: (Subject, Pose) -> Subject
}

extension Modifier<AnyView> {
  init(_ swift: @autoclosure @escaping () -> String, _ apply: @escaping (AnyView, Pose) -> some View) {
    self.init(swift: swift, apply: { AnyView(apply($0, $1)) })
  }
}

/// A call in Swift, with the arguments that are not nil.
func call(_ name: String, _ arguments: String?...) -> String {
  name + "(" + arguments.compactMap { $0 }.joined(separator: ", ") + ")"
}

extension Double {
  var swift: String { self == .infinity ? ".infinity" : literal }
}

extension String {
  package var swift: String {
    let escaped = unicodeScalars.map { scalar in
      switch (scalar, scalar.properties.generalCategory) {
      case ("\"", _), ("\\", _), ("\n", _), ("\r", _), ("\t", _): scalar.escaped(asASCII: true)
      // What cannot be seen in source code could hide something, or end the line.
      case (_, .control), (_, .format), (_, .lineSeparator), (_, .paragraphSeparator), (_, .unassigned):
        "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
      default: String(scalar)
      }
    }
    return "\"" + escaped.joined() + "\""
  }
}
