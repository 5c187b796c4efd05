import ReliefSystem
import ReliefUI
@_spi(Reflection) import Swift

/// A property of a view whose value outlives the view. A type of your own that conforms may hold `@State` and its kin.
public protocol DynamicProperty {}

/// One of Relief's own property wrappers, which is connected to its storage just before the view's body runs.
protocol LinkedProperty: DynamicProperty {
  mutating func link(to slot: Slot) throws(ReliefError)
}

/// What one property of one view has to connect to.
struct Slot {
  let record: ViewRecord
  let offset: Int
  let environment: _Environment

  /// The object that was made when the view first appeared.
  func storage<Storage: AnyObject>(orMake make: () -> Storage) -> Storage {
    let storage = record.storage[offset] as? Storage ?? make()
    record.storage[offset] = storage
    return storage
  }
}

/// Where a type of view keeps one of its linked properties.
struct LinkedField {
  private let offset: Int
  private let type: any LinkedProperty.Type

  /// `Mirror` can only read, and each place that shows a view needs its own linked copy.
  static func all(in owner: Any.Type, at base: Int = 0) -> [LinkedField] {
    var fields: [LinkedField] = []
    guard !(owner is AnyClass) else { return [] }
    _forEachField(of: owner) { _, offset, type, _ in
      if let linked = type as? any LinkedProperty.Type {
        fields.append(LinkedField(offset: base + offset, type: linked))
      } else if type is any DynamicProperty.Type || type is any ViewModifier.Type {
        fields += all(in: type, at: base + offset)
      }
      return true
    }
    return fields
  }

  func link<Owner>(_ view: inout Owner, to record: ViewRecord, in environment: _Environment) throws(ReliefError) {
    let slot = Slot(record: record, offset: offset, environment: environment)
    try withUnsafeMutablePointer(to: &view) { view throws(ReliefError) in
      try type.link(at: UnsafeMutableRawPointer(view) + offset, to: slot)
    }
  }
}

extension LinkedProperty {
  fileprivate static func link(at address: UnsafeMutableRawPointer, to slot: Slot) throws(ReliefError) {
    try address.assumingMemoryBound(to: Self.self).pointee.link(to: slot)
  }
}
