/// Remembers values up to a budget, and forgets those that were used longest ago.
package struct Cache<Key: Hashable, Value> {
  private struct Entry {
    let value: Value
    let bytes: Int
    var lastUse: Int
  }

  package let budget: Int
  package private(set) var bytes: Int = 0
  private var entries: [Key: Entry] = [:]
  private var clock: Int = 0

  package init(budget: Int) {
    self.budget = budget
  }

  package mutating func value(for key: Key) -> Value? {
    guard let index = entries.index(forKey: key) else { return nil }
    clock += 1
    entries.values[index].lastUse = clock
    return entries.values[index].value
  }

  /// The newest value is always kept, even if it is over the budget by itself.
  package mutating func insert(_ value: Value, for key: Key, bytes size: Int) {
    removeValue(for: key)
    // Making more room than is needed spreads the cost of sorting over many insertions.
    if bytes + size > budget { shrink(to: budget * 3 / 4 - size) }
    clock += 1
    entries[key] = Entry(value: value, bytes: size, lastUse: clock)
    bytes += size
  }

  package mutating func removeValue(for key: Key) {
    bytes -= entries.removeValue(forKey: key)?.bytes ?? 0
  }

  package mutating func shrink(to target: Int, sparing isSpared: (Value) -> Bool = { _ in false }) {
    let others = entries.filter { !isSpared($0.value.value) }
    for (key, entry) in others.sorted(by: { $0.value.lastUse < $1.value.lastUse }) where bytes > target {
      entries[key] = nil
      bytes -= entry.bytes
    }
  }
}
