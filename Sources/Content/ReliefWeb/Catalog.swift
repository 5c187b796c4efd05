import ReliefScene

/// Numbers each distinct item.
struct Catalog<Item: Hashable> {
  private(set) var items: [Item] = []
  private var indices: [Item: Int] = [:]

  mutating func index(of item: Item) -> JSONOutput {
    if indices[item] == nil {
      indices[item] = items.count
      items.append(item)
    }
    return .number(Double(indices[item, default: 0]))
  }
}
