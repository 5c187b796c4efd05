/// Keeps a large value on the heap. Views copy the state, and a scene held in line would make each copy slow.
@propertyWrapper
struct Boxed<Value> {
  private var box: [Value]

  init(wrappedValue: Value) {
    box = [wrappedValue]
  }

  var wrappedValue: Value {
    get { box[0] }
    set { box = [newValue] }
  }
}
