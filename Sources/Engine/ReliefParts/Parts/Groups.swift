/// Sets of numbers that can be joined.
struct Groups {
  private var parents: [Int]

  init(count: Int) { parents = Array(0..<count) }

  var count: Int { parents.count }

  mutating func add() -> Int {
    parents.append(count)
    return count - 1
  }

  mutating func root(of member: Int) -> Int {
    var member = member
    while parents[member] != member {
      parents[member] = parents[parents[member]]
      member = parents[member]
    }
    return member
  }

  mutating func join(_ member: Int, to other: Int) {
    let (from, to) = (root(of: member), root(of: other))
    parents[from] = to
  }
}
