import ReliefSystem
import ReliefUI

/// An object whose `@Published` properties redraw the views that read them.
public protocol ObservableObject: AnyObject {}

extension ObservableObject {
  /// Announces a change that no `@Published` property shows.
  public var objectWillChange: ObservableObjectPublisher { ObservableObjectPublisher() }
}

/// What `objectWillChange` gives. There is no Combine on Linux, so it has no subscribers but views.
public struct ObservableObjectPublisher: Sendable {
  /// A protocol cannot add storage to an object, so all share one signal.
  fileprivate static let signal: Signal = Signal()

  /// Redraws the views that observe objects.
  public func send() {
    Self.signal.send()
  }
}

/// A property of an `ObservableObject`. Setting it, on any thread, redraws the views that read it.
@propertyWrapper
public struct Published<Value> {
  private let storage: ObservedValue<Value>

  /// Gives the first value.
  public init(wrappedValue: Value) {
    storage = ObservedValue(wrappedValue)
  }

  /// Gives the first value.
  public init(initialValue: Value) {
    self.init(wrappedValue: initialValue)
  }

  /// The value.
  public var wrappedValue: Value {
    get { storage.value }
    nonmutating set { storage.value = newValue }
  }
}

/// Gives bindings to an object's properties, as in `$model.depth`.
@dynamicMemberLookup
public struct _ObjectBindings<Object: ObservableObject> {
  fileprivate let object: Object

  /// A binding to one property.
  public subscript<Value>(dynamicMember property: ReferenceWritableKeyPath<Object, Value>) -> Binding<Value> {
    Binding(get: { object[keyPath: property] }, set: { object[keyPath: property] = $0 })
  }
}

private func observing<Object>(_ object: Object) -> Object {
  ObservableObjectPublisher.signal.watch()
  return object
}

// As in SwiftUI, each `wrappedValue` below is on the main actor. In Swift 5 mode that puts the whole view there, so
// that it can use an object that is marked `@MainActor`.

/// An object that is made when a view first appears, and released when it disappears.
@propertyWrapper
public struct StateObject<Object: ObservableObject>: LinkedProperty {
  private var object: () -> Object

  /// Says how to make the object.
  public init(wrappedValue: @autoclosure @escaping () -> Object) {
    object = wrappedValue
  }

  /// The object.
  @preconcurrency @MainActor public var wrappedValue: Object { observing(object()) }

  /// Bindings to its properties.
  @preconcurrency @MainActor public var projectedValue: _ObjectBindings<Object> { _ObjectBindings(object: object()) }

  mutating func link(to slot: Slot) {
    let kept = slot.storage(orMake: object)
    object = { kept }
  }
}

/// An object that a view is given.
@propertyWrapper
public struct ObservedObject<Object: ObservableObject>: LinkedProperty {
  private var object: Object

  /// Observes the object.
  public init(wrappedValue: Object) {
    object = wrappedValue
  }

  /// Observes the object.
  public init(initialValue: Object) {
    object = initialValue
  }

  /// The object.
  @preconcurrency @MainActor public var wrappedValue: Object {
    get { observing(object) }
    set { object = newValue }
  }

  /// Bindings to its properties.
  @preconcurrency @MainActor public var projectedValue: _ObjectBindings<Object> { _ObjectBindings(object: object) }

  /// It needs no storage. Being linked is what makes the graph keep the view, and so the object.
  func link(to slot: Slot) {}
}

/// An object that a view further out has supplied with `environmentObject(_:)`.
@propertyWrapper
public struct EnvironmentObject<Object: ObservableObject>: LinkedProperty {
  private var source: Environment<Object> = Environment(objectFrom: "environmentObject")

  /// Creates the property. If no such object is supplied, drawing the view is an error.
  public init() {}

  /// The object.
  @preconcurrency @MainActor public var wrappedValue: Object { observing(source.wrappedValue) }

  /// Bindings to its properties.
  @preconcurrency @MainActor public var projectedValue: _ObjectBindings<Object> {
    _ObjectBindings(object: source.wrappedValue)
  }

  mutating func link(to slot: Slot) throws(ReliefError) {
    try source.link(to: slot)
  }
}

extension View {
  /// Supplies an object to the `@EnvironmentObject` properties of the views inside.
  public func environmentObject(_ object: some ObservableObject) -> some View {
    supplying(object)
  }
}
