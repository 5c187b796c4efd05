import Dispatch
import ReliefGraphics
import ReliefText
import Synchronization
import TestSupport
import Testing

struct LayoutTests {
  @Test(arguments: [
    ("one two three", "one two", ["one two ", "three"]),
    ("a well-known fact", "a well-know", ["a well-", "known fact"]),
    ("at 10\u{A0}km", "at 10 k", ["at ", "10\u{A0}km"]),
    ("a hy\u{AD}phen\u{AD}ated", "a hyphen-", ["a hy\u{AD}phen\u{AD}", "ated"]),
    ("a hy\u{AD}phen\u{AD}ate", "a hyphen", ["a hy\u{AD}", "phen\u{AD}ate"]),
    ("a tax\u{AD}i b", "a taxi", ["a tax\u{AD}i ", "b"]),
    ("one\r\n\ntwo", "one two", ["one\r\n", "\n", "two"]),
    ("a 00000", "000", ["a ", "000", "00"]),
    ("你好世界。你好", "你好世界", ["你好世", "界。你好"]),
    ("สวัสดีชาวโลก", "สวัสดีชาวโล", ["สวัสดีชาว", "โลก"]),
  ])
  func linesBreakWhereUnicodeAllows(text: String, room: String, lines: [String]) throws {
    #expect(try layout(text, width: layout(room).size.width + 1).lines(of: text) == lines)
  }

  @Test(arguments: [0, 0.5, 1])
  func aSoftHyphenShowsOnlyWhereTheLineBreaks(alignment: Double) throws {
    let truth = try layout("moon-\nlight", size: 60, alignment: alignment)
    let broken = try layout("moon\u{AD}light", size: 60, width: truth.size.width + 1, alignment: alignment)
    #expect((broken.size.diagonal - truth.size.diagonal).length < 0.5)
    #expect(broken.mask().mismatch(with: truth.mask()) < 0.01)
    let (whole, plain) = (try layout("moon\u{AD}light", size: 60), try layout("moonlight", size: 60))
    #expect(abs(whole.mask().area / plain.mask().area - 1) < 0.005)
  }

  @Test func metricsScaleWithTheSize() throws {
    let (small, large) = (try layout("Hamburg\nfonts", size: 7.3), try layout("Hamburg\nfonts", size: 730))
    #expect((small.size.diagonal * 100 - large.size.diagonal).length < 1e-6)
    #expect(abs(large.size.height / 730 - 2.4) < 0.01)
  }

  @Test func spacesCountOnlyAtTheEndOfAParagraph() throws {
    let word = try layout("word").size.width
    #expect(try layout("word ").size.width > word)
    #expect(try layout("word    word", width: word * 1.5).size.width == word)
  }

  @Test(arguments: [0, 0.5, 1])
  func shortLinesAreAligned(alignment: Double) throws {
    let latin = try layout("a\nlonger line", alignment: alignment)
    #expect(abs(latin.caret(at: 0).min.x - alignment * (latin.size.width - (try layout("a").size.width))) < 1e-6)
    let hebrew = try layout("א\nשלום עולם", alignment: alignment)
    #expect(
      abs(hebrew.caret(at: 1).min.x - (1 - alignment) * (hebrew.size.width - (try layout("א").size.width))) < 1e-6)
  }

  @Test func aBlockComesAgainAtItsOwnWidth() throws {
    for seed in 0..<fuzzRounds(150) {
      var random = SeededRandom(seed: seed)
      let (text, size) = (random.text(words: 20), random.number(random.pick([5...13, 28...60])))
      let tracking = random.pick([0, random.number(-4...9)])
      let width = random.chance(0.2) ? 0 : random.number(0...300)
      let block = try layout(text, size: size, width: width, tracking: tracking)
      let narrowest = try layout(text, size: size, width: 0, tracking: tracking)
      #expect(block.size.width <= max(width, narrowest.size.width) + 1e-3, "seed \(seed)")
      #expect(try layout(text, size: size, width: block.size.width, tracking: tracking) === block, "seed \(seed)")
      // At twice the size nothing is remembered, so the lines are really broken again.
      let again = try layout(text, size: 2 * size, width: 2 * block.size.width, tracking: 2 * tracking)
      #expect(again.size.diagonal == 2 * block.size.diagonal, "seed \(seed)")
    }
  }

  @Test func theSameLinesAreTheSameObject() throws {
    let line = try layout("the same lines")
    #expect(try layout("the same lines", width: 500, alignment: 1) === line)
    let wrapped = try layout("the same lines", width: line.size.width - 1)
    #expect(try wrapped !== line && layout("the same lines", width: line.size.width - 9) === wrapped)
  }

  @Test func tenThousandTextsStayCached() async {
    await #expect(processExitsWith: .success) {
      func frame() throws -> [TextBlock] {
        try (0..<10_000).flatMap { n in try [0, .infinity, 90].map { try layout("The caption of row \(n)", width: $0) }
        }
      }
      let (first, second) = (try frame(), try frame())
      #expect(zip(first, second).count { $0 === $1 } == 30_000)
    }
  }

  @Test func theCaretIsFoundAgainFromItsPlace() throws {
    for text in ["Wave to the office\nand wrap é👍🏽 here\n", "שלום עולם טוב ויפה מאוד", ""] {
      let block = try layout(text, width: 90)
      for offset in 0...text.count { #expect(block.offset(nearest: block.caret(at: offset).center) == offset) }
      #expect(block.caret(at: -5) == block.caret(at: 0) && block.caret(at: .max) == block.caret(at: text.count))
    }
    #expect(try layout("one\ntwo").offset(nearest: Point(.infinity, -.infinity)) == 3)
  }

  @Test func threadsAgree() throws {
    let texts = (0..<40).map { seed in
      var random = SeededRandom(seed: 9000 + seed)
      return random.text(words: 10)
    }
    let masks = Mutex([Int: Mask]())
    DispatchQueue.concurrentPerform(iterations: texts.count) { index in
      let mask = try? layout(texts[index], width: 200).mask()
      masks.withLock { $0[index] = mask }
    }
    for (index, text) in texts.enumerated() {
      #expect(try layout(text, width: 200).mask() == masks.withLock { $0[index] })
    }
  }

  @Test func oddNumbersNeverTrap() throws {
    let numbers = [0, -1, .leastNonzeroMagnitude, 0.02, 17, 1e7, 1e308, .infinity, -.infinity, .nan]
    for size in numbers {
      for other in numbers {
        let block = try layout(
          "Odd 👍 שלום", size: size, weight: other > 0 ? .max : .min, width: other, alignment: other, tracking: other,
          lineSpacing: other)
        #expect(block.size.width.isFinite && block.size.height.isFinite && block.bounds.size.width.isFinite)
        #expect(block.mask(scale: other, in: PixelRect(x: -3, y: 2, width: 9, height: 7)).pixels.count == 63)
        #expect((0...10).contains(block.offset(nearest: Point(other, size))))
      }
    }
  }

  @Test func controlCharactersLeaveNoMark() throws {
    #expect(try layout("\0\u{1B}\u{7F}\u{200B}\u{FEFF}").size.width == 0)
    #expect(abs(try layout("H\0H").size.width - layout("HH").size.width) < 0.05)
    #expect(try layout("").size == Size(width: 0, height: layout("x").size.height))
  }

  @Test(arguments: ["word ", "x", "\u{301}", "\n", "(א", "🇯🇵", "i\u{AD}"])
  func aHugeTextIsLaidOutAndDrawn(unit: String) throws {
    let text = "A" + String(repeating: unit, count: fuzzRounds(100_000) / unit.utf8.count)
    for width in [300, .infinity] {
      let block = try layout(text, width: width)
      #expect(block.size.width <= width)
      #expect(block.mask(in: PixelRect(x: 0, y: 0, width: 50, height: 30)).area > 10)
    }
  }
}
