/// A still picture shows an animation at rest: where it stops or, if it never does, with its parts shown and drawn in.
extension SVGElement {
  /// - Parameter values: Those at which it stops, or all that it passes through if it is endless.
  func settle(_ values: [CSS.Declaration], isEndless: Bool) {
    guard isEndless else { return values.forEach(set) }
    for (name, values) in Dictionary(grouping: values, by: \.name) {
      let numbers = values.compactMap { CSS.number($0.value) }
      guard let resting = CSS.number(self[name]) else { continue }
      if name.hasSuffix("opacity") && resting == 0 { self[name] = numbers.max()?.description }
      if name == "stroke-dashoffset" { self[name] = (numbers + [resting]).min { abs($0) < abs($1) }?.description }
    }
  }

  /// Settles the `<animate>` and `<set>` elements in it.
  func settleAnimationElements() {
    let animations = elements.filter { $0.name == "set" || $0.name.hasPrefix("animate") }
    // One that starts as another ends comes after those that start by the clock.
    let starts = animations.compactMap { animation in animation.startTime.map { (time: $0, animation: animation) } }
    for (_, animation) in starts.sorted(by: { $0.time < $1.time }) {
      guard let target = animation.target() ?? animation.parent else { continue }
      let isEndless = animation["repeatCount"] == "indefinite" || animation["repeatDur"] == "indefinite"
      guard isEndless || animation["fill"] == "freeze" || animation.name == "set" && animation["dur"] == nil else {
        continue
      }
      var values =
        animation["values"].map { CSS.split($0, at: ";") } ?? [animation["from"], animation["to"]].compactMap { $0 }
      guard animation.name != "animateMotion", isEndless || animation["by"] == nil else {
        target.undrawables.append(
          Undrawable("the end of this <\(animation.name)>", fix: "Export it without its animation."))
        continue
      }
      guard let name = animation["attributeName"], name.first?.isLetter == true,
        name.allSatisfy({ $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "-") })
      else { continue }
      if animation.name == "animateTransform" {
        let base = animation["additive"] == "sum" ? target[name] ?? "" : ""
        values = values.map { "\(base) \(animation["type"] ?? "translate")(\($0))" }
      }
      target.settle(values.map { CSS.Declaration(name: name, value: $0) }, isEndless: isEndless)
    }
  }

  /// In seconds. Nil if it waits for the pointer or a script.
  private var startTime: Double? {
    let first = CSS.split(self["begin"] ?? "0", at: ";").first ?? "0"
    if let time = Double(first.prefix { !$0.isLetter }) { return first.hasSuffix("ms") ? time / 1000 : time }
    return first.firstRange(of: ".end") ?? first.firstRange(of: ".begin") != nil ? .infinity : nil
  }
}
