import ReliefText
import Testing

struct MissingCharacterTests {
  @Test(arguments: [
    ("a\u{2A6D5}b", "U+2A6D5 CJK", "apt install fonts-hanazono"), ("\u{1E4D0}", "U+1E4D0", "apt install fonts-unifont"),
    ("x \u{10FFF0}", "U+10FFF0", "icon font"), ("\u{2FFF0}", "U+2FFF0", "no such character"),
  ])
  func aCharacterThatNoFontHasIsNamed(text: String, name: String, fix: String) throws {
    let fault = try #require(try layout(text).missingCharacter)
    #expect(fault.cause.contains(name) && fault.fix?.contains(fix) == true, "\(fault)")
  }

  @Test(arguments: [
    "Tilt é e\u{301}", "你好 مَرْحَبًا क्षत्रिय", "👩🏽‍🚀 🇯🇵 ❤️ 1️⃣", "a\u{200B}\u{AD}\u{2009}\u{202F}\u{FEFF}\u{2067}b", "a\tb\r\n\u{7}",
    "",
  ])
  func whatIsDrawnOrInvisibleIsNotMissing(text: String) throws {
    #expect(try layout(text).missingCharacter == nil)
  }
}
