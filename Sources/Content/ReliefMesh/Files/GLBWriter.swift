/// Gathers the binary data of a glTF file, and the JSON that points into it.
struct GLBWriter {
  private var data: [UInt8] = []
  private var views: [String] = []
  private var accessors: [String] = []

  /// - Returns: Its number.
  mutating func view(of bytes: [UInt8], target: Int? = nil) -> Int {
    views.append(
      #"{"buffer":0,"byteOffset":\#(data.count),"byteLength":\#(bytes.count)\#(target.map { #","target":\#($0)"# } ?? "")}"#
    )
    data += bytes + repeatElement(0, count: -bytes.count & 3)
    return views.count - 1
  }

  mutating func accessor(of indices: [UInt32]) -> Int {
    let view = view(of: indices.withUnsafeBytes(Array.init), target: 34_963)
    accessors.append(#"{"bufferView":\#(view),"componentType":5125,"type":"SCALAR","count":\#(indices.count)}"#)
    return accessors.count - 1
  }

  /// For vectors of `width` numbers each.
  mutating func accessor(of numbers: [Float], width: Int) -> Int {
    let view = view(of: numbers.withUnsafeBytes(Array.init), target: 34_962)
    let columns = (0..<width).map { stride(from: $0, to: numbers.count, by: width).map { numbers[$0] } }
    accessors.append(
      """
      {"bufferView":\(view),"componentType":5126,"type":"VEC\(width)","count":\(numbers.count / width),\
      "min":\(columns.map { Double($0.min() ?? 0) }),"max":\(columns.map { Double($0.max() ?? 0) })}
      """)
    return accessors.count - 1
  }

  /// - Parameter members: The rest of the JSON.
  /// - Returns: The whole file.
  func finish(_ members: String) -> [UInt8] {
    var text = Array(
      """
      {"asset":{"version":"2.0","generator":"Relief"},\(members),\
      "accessors":\(accessors.list),"bufferViews":\(views.list),"buffers":[{"byteLength":\(data.count)}]}
      """.utf8)
    text += repeatElement(0x20, count: -text.count & 3)
    var file = Array("glTF".utf8)
    file.add((UInt32(2), UInt32(28 + text.count + data.count), UInt32(text.count)))
    file += "JSON".utf8 + text
    file.add(UInt32(data.count))
    return file + "BIN\0".utf8 + data
  }
}

extension [String] {
  /// As JSON, which each of them must be.
  var list: String { "[" + joined(separator: ",") + "]" }
}
