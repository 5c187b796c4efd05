/// A value that a view keeps for as long as it is shown. Setting it draws the view again.
@propertyWrapper
public struct State<Value>: LinkedProperty {
  private let initial: Value
  private var storage: ObservedValue<Value>?

  /// Gives the value that the view starts with.
  public init(wrappedValue: Value) {
    initial = wrappedValue
  }

  /// Gives the value that the view starts with.
  public init(initialValue: Value) {
    initial = initialValue
  }

  /// The value. As in SwiftUI, setting it does nothing until the view is shown.
  public var wrappedValue: Value {
    get {
      guard let storage else { return initial }
      return storage.value
    }
    nonmutating set { storage?.value = newValue }
  }

  /// A binding to the value.
  public var projectedValue: Binding<Value> {
    Binding(get: { wrappedValue }, set: { wrappedValue = $0 })
  }

  mutating func link(to slot: Slot) {
    storage = slot.storage { ObservedValue(initial) }
  }
}

extension State: Sendable where Value: Sendable {}

/// A value that is kept somewhere else, and can be read and set through this.
@propertyWrapper @dynamicMemberLookup
public struct Binding<Value>: DynamicProperty {
  private let get: () -> Value
  private let set: (Value) -> Void

  /// Reads and sets the value with these functions.
  public init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {
    self.get = get
    self.set = set
  }

  /// A binding that ignores what it is set to.
  public static func constant(_ value: Value) -> Binding {
    Binding(get: { value }, set: { _ in })
  }

  /// The value.
  public var wrappedValue: Value {
    get { get() }
    nonmutating set { set(newValue) }
  }

  /// The binding itself, to hand on.
  public var projectedValue: Binding { self }

  /// A binding to a part of the value.
  public subscript<Part>(dynamicMember part: WritableKeyPath<Value, Part>) -> Binding<Part> {
    Binding<Part>(get: { wrappedValue[keyPath: part] }, set: { wrappedValue[keyPath: part] = $0 })
  }
}
