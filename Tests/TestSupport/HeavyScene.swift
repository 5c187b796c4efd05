/// Letters of different sizes on top of each other, each with 16 shadows. A thousand take seconds to draw.
package func heavyScene(letters: Int) -> String {
  let shadows = (0..<16).map { #"{"type": "\#($0 % 2 == 0 ? "drop" : "inner")", "radius": \#(1 + $0), "x": \#($0)}"# }
  let texts = (0..<letters).map {
    #"{"type": "text", "text": "W", "font": {"size": \#(20 + 480 * Double($0) / Double(letters))}}"#
  }
  return """
    {"version": 1, "size": [1000, 800], "content": {"type": "zstack", "fill": "red",
    "shadows": [\(shadows.joined(separator: ","))], "children": [\(texts.joined(separator: ","))]}}
    """
}
