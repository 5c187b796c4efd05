extension Array {
  /// The index of the first element that `isPast`, given that all after it are too; or else the count.
  @inlinable
  package func firstIndexBySearch(where isPast: (Element) -> Bool) -> Int {
    var low = 0
    var high = count
    while low < high {
      let middle = (low + high) / 2
      if isPast(self[middle]) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
