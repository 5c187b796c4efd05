import Observation
import ReliefSystem
import ReliefUI

/// Names a value of your own in `EnvironmentValues`.
public protocol EnvironmentKey {
  /// The type of the value.
  associatedtype Value

  /// The value where none has been set.
  static var defaultValue: Value { get }
}

/// A light or a dark appearance.
public enum ColorScheme: CaseIterable, Sendable {
  /// Dark content on a light background.
  case light
  /// Light content on a dark background.
  case dark
}

/// The values that views hand down to those inside them.
public struct EnvironmentValues {
  private enum ColorSchemeKey: EnvironmentKey {
    static let defaultValue: ColorScheme = .light
  }

  fileprivate var values: [ObjectIdentifier: Any]

  /// The value for a key.
  public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
    get { values[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
    set { values[ObjectIdentifier(key)] = newValue }
  }

  /// Light unless it has been set. Views may choose their colours by it; the named colours are always the light ones.
  public var colorScheme: ColorScheme {
    get { self[ColorSchemeKey.self] }
    set { self[ColorSchemeKey.self] = newValue }
  }

  /// Always false.
  public var accessibilityReduceMotion: Bool { false }
}

/// A value, or an `@Observable` object, that a view further out has supplied with `environment`.
@propertyWrapper
public struct Environment<Value>: LinkedProperty {
  private let read: (EnvironmentValues) throws(ReliefError) -> Value
  private var value: Value?

  /// Reads one of the environment's values.
  public init(_ keyPath: KeyPath<EnvironmentValues, Value>) {
    read = { $0[keyPath: keyPath] }
    value = EnvironmentValues(values: [:])[keyPath: keyPath]
  }

  /// Reads the object of a type. If none is supplied, drawing the view is an error.
  public init(_ type: Value.Type) where Value: AnyObject & Observable {
    self.init(objectFrom: "environment")
  }

  init(objectFrom modifier: String) {
    read = { environment throws(ReliefError) in
      guard let object = environment.values[ObjectIdentifier(Value.self)] as? Value else {
        throw ReliefError(
          "a view needs a \(Value.self) from its environment, and there is none",
          fix: "Add .\(modifier)(…) to a view around it.")
      }
      return object
    }
  }

  /// The value. An object cannot be read before the view is shown, as in its initialiser.
  public var wrappedValue: Value {
    guard let value else { preconditionFailure("A \(Value.self) was read from the environment outside a view's body") }
    return value
  }

  mutating func link(to slot: Slot) throws(ReliefError) {
    value = try read(EnvironmentValues(values: slot.environment.values))
  }
}

extension View {
  /// Sets one of the environment's values for the views inside.
  public func environment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value) -> some View {
    Styled(content: self) {
      var environment = EnvironmentValues(values: $0.values)
      environment[keyPath: keyPath] = value
      $0.values = environment.values
    }
  }

  /// Supplies an `@Observable` object to the views inside.
  public func environment(_ object: some AnyObject & Observable) -> some View {
    supplying(object)
  }

  /// Sets the `colorScheme` that the views inside read.
  public func preferredColorScheme(_ scheme: ColorScheme?) -> some View {
    environment(\.colorScheme, scheme ?? .light)
  }

  /// Gives the view new state whenever `id` changes.
  public func id(_ id: some Hashable) -> some View {
    Styled(content: self) { $0 = $0.child(id.hashValue) }
  }

  func supplying<Object>(_ object: Object) -> some View {
    Styled(content: self) { $0.values[ObjectIdentifier(Object.self)] = object }
  }
}
