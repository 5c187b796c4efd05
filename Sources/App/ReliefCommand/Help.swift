import ReliefExport
import ReliefScene

/// What the program says about itself.
enum Help {
  static let version: String = "relief 1.0.0"

  /// Each line starts with the name, for scripts.
  static var scenes: String {
    BuiltInScene.allCases.map { $0.rawValue.padded(to: 10) + $0.summary }.joined(separator: "\n")
  }

  static var looks: String {
    Look.allCases.map { $0.rawValue.padded(to: 13) + $0.summary }.joined(separator: "\n")
  }

  static func suffixes(where suits: (Export.Format) -> Bool) -> String {
    let suited = Export.Format.all.filter(suits).map(\.suffix)
    return Export.Format.suffixes.filter(suited.contains).map { "." + $0 }.joined(separator: ", ")
  }

  static var text: String {
    """
    Relief makes a logo or a word into a real thing, such as a pin, a coin or a cut
    in stone, which turns in the light as you move a mouse or tilt a gamepad.

    Usage:
      relief [SCENE]                       Open the window (H lists its keys)
      relief render [SCENE] --output FILE  Write a picture, loop, page or model
      relief icons SCENE --output DIR      Write an icon set for every platform
      relief bench [SCENE]                 Time frames drawn off screen
      relief attitude FILE.csv             Print the tilt at each recorded sample
      relief scenes                        List the built-in scenes
      relief looks                         List the looks
      relief gamepads                      List the gamepads and their sensors
      relief --help, relief --version

    SCENE is a built-in scene (showcase by default), a scene file (.json), or
    artwork, such as an SVG, PDF, PNG or JPEG file.

    \(section("Picture", .roll, .pitch, .size, .scale, .background, .threads))

      With neither --size nor --scale, a picture is the scene's size (1000x800 if it
      has none), and --scale alone multiplies that. With --size, a scene that has a
      size is scaled to fit, whatever --scale says; one without is laid out at
      --scale, which is 1 unless given.

    \(section("Artwork", .text, .font, .look, .fill, .plate, .mask, .template))

    \(section("Render, icons and bench", .output, .loop, .fps, .motion, .sway, .maxSize, .matte, .dialect, .tag, .width, .frames))

    \(section("Window", .screenshots, .motionRate, .orientation, .record, .replay))

    Examples:
      relief logo.svg
      relief render logo.svg --background clear --scale 2 --output logo.png
      relief render --text Hello --look gold --loop 3 --output hello.gif
      relief render logo.svg --size 1280x640 --max-size 1MB --output banner.gif
      relief render logo.svg --output logo.html
      relief render *.svg --template card.json --output 'cards/{name}.jpg'
      relief render peek --output my.json && relief my.json

    The exit status is 0, 1 for a failure, or 2 for wrong usage.
    """
  }

  private static func section(_ title: String, _ options: Option...) -> String {
    let rows = options.flatMap { option in
      option.help.meaning.wrapped(to: 57).enumerated().map { index, line in
        (index == 0 ? "  \(option.flag) \(option.help.value)" : "").padded(to: 23) + line
      }
    }
    return (["\(title):"] + rows).joined(separator: "\n")
  }
}

extension Option {
  var help: (value: String, meaning: String) {
    switch self {
    case .roll: ("R", "Radians, right edge down (default 0)")
    case .pitch: ("P", "Radians, far edge up (default 0). With either, the window starts locked at that pose")
    case .size: ("WxH", "The picture in pixels, or the window's size")
    case .scale: ("S", "Pixels per point")
    case .background: ("PAGE", "A colour (a name, #rgb, #rrggbb, #rrggbbaa or clear), or a picture to cover the page")
    case .threads: ("N", "Render threads (default: automatic)")
    case .text: ("STRING", "Text as the artwork, in place of SCENE")
    case .font: ("FONT", "Its font: a family, a face's full name or a file")
    case .look: ("LOOK", Look.allCases.map { $0 == .standard ? "\($0) (default)" : "\($0)" }.joined(separator: ", "))
    case .fill:
      ("FILL", "COLOR, COLOR.gradient, original or currentColor (default: the artwork's colours, or the look's)")
    case .plate: ("COLOR", "What the artwork is on: the stone, the card or the metal")
    case .mask: ("MASK", "What is cut away: auto (transparency and paper), alpha, luminance (any backdrop) or white")
    case .template: ("FILE", "A scene file, whose first artwork or text is replaced by the one given")
    case .output:
      (
        "FILE",
        "By its extension: \(Help.suffixes { _ in true }). With {name} in it, each of several SCENEs gets a file. "
          + "bench saves its last frame"
      )
    case .loop: ("SECONDS", "The loop's length (default 3). Makes a .png animated, and 0 a .webp still")
    case .fps: ("N", "The loop's frames per second (default 25)")
    case .motion: ("NAME", "What the loop does: sway (default), sweep, spin or reveal")
    case .sway: ("R", "How far the loop tilts, in radians (default 1)")
    case .maxSize:
      ("N", "The most that a loop, JPEG or WebP may weigh, as 800KB or 1MB. It gives up frames and quality to fit")
    case .matte: ("COLOR", "The page that a clear GIF, MP4 or JPEG is for (default white)")
    case .dialect: ("NAME", "What a .swift file is for: relief (default), or swiftui, which needs nothing of Relief")
    case .tag: ("NAME", "The name of the element in a .js or .html file (default: relief- and the file's name)")
    case .width: ("LENGTH", "The longer side of a mesh, as 60mm (default), 6cm or 2.5in")
    case .frames: ("N", "How many frames bench draws (default 200)")
    case .screenshots: ("DIR", "Where S saves (default: Relief in your Pictures folder)")
    case .motionRate: ("HZ", "How often the tilt is published (default: every frame)")
    case .orientation: ("EDGE", "Where the sensor's top points: up, right, down or left")
    case .record: ("FILE.csv", "Save a gamepad's samples")
    case .replay: ("FILE.csv", "Tilt by such a file, over and over")
    }
  }
}

extension String {
  fileprivate func wrapped(to width: Int) -> [String] {
    split(separator: " ").reduce(into: []) { lines, word in
      guard let line = lines.last, line.count + word.count < width else { return lines.append(String(word)) }
      lines[lines.count - 1] += " " + word
    }
  }

  fileprivate func padded(to width: Int) -> String {
    self + String(repeating: " ", count: max(width - count, 1))
  }
}
