/// A value that a control shows, and the action that would change it. A part of the value is a binding too.
@dynamicMemberLookup
struct Binding<Value> {
  let value: Value
  let set: (Value) -> Action

  init(_ value: Value, set: @escaping (Value) -> Action) {
    self.value = value
    self.set = set
  }

  subscript<Part>(dynamicMember key: WritableKeyPath<Value, Part>) -> Binding<Part> {
    Binding<Part>(value[keyPath: key]) { part in
      var whole = value
      whole[keyPath: key] = part
      return set(whole)
    }
  }

  /// The same value in other terms.
  func map<Other>(_ convert: (Value) -> Other, back: @escaping (Other) -> Value) -> Binding<Other> {
    Binding<Other>(convert(value)) { set(back($0)) }
  }

  /// Shows `standard` in place of nil.
  func or<Wrapped>(_ standard: Wrapped) -> Binding<Wrapped> where Value == Wrapped? {
    map({ $0 ?? standard }, back: { $0 })
  }
}
