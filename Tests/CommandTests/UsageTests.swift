import ReliefScene
import TestSupport
import Testing

@testable import ReliefCommand

@Suite struct UsageTests {
  @Test func helpNamesEveryCommandAndOptionInEightyColumns() throws {
    let help = try relief("render", "--help")
    #expect(help.status == 0 && help.errors == "")
    for word in Option.allCases.map(\.flag) + Command.named.map({ "relief \($0)" }) {
      #expect(help.output.contains("  \(word) "), "\(word)")
    }
    #expect(help.output.split(separator: "\n").filter { $0.count > 80 } == [])
    #expect(try relief("--version").output == "relief 1.0.0\n")
  }

  @Test func everyLookIsListedAndInTheHelp() throws {
    let names = try relief("looks").output.split(separator: "\n").map { String($0.prefix { $0 != " " }) }
    #expect(names == Look.allCases.map(\.rawValue) && names.first == "carved")
    let help = try relief("--help").output
    #expect(names.allSatisfy { help.contains(" " + $0) })
  }

  @Test func scenesAreListedInTheOrderOfTheirKeys() throws {
    let names = try relief("scenes").output.split(separator: "\n").map { $0.prefix { $0 != " " } }
    #expect(names == ["showcase", "still", "inner", "emboss", "stack", "peek", "dividers", "sections", "card"])
  }

  @Test(arguments: [
    ("rendr peek", #"Did you mean "render"?"#), ("rendr --output a.png", #"Did you mean "render"?"#),
    ("scens", #"Did you mean "scenes"?"#), ("render peak -o a.png", #"Did you mean "peek"?"#),
    ("render --ouptut a.png", #"Did you mean "--output"?"#), ("-size 1x1", #"Did you mean "--size"?"#),
    ("render", "--output"), ("render peek a.png", "--output"), ("render --output", "needs a value"),
    ("render --output --roll 1", "--output needs a value"), ("render -o a.bmp", ".png"), ("scenes all", "unexpected"),
    ("--output a.png", "does not apply to the window"), ("render -o a.png --frames 3", #"It is for "relief bench""#),
    ("attitude", "FILE.csv"), ("--roll nan", "not a number"), ("--roll 0,5", "with a point"),
    ("--pitch 1e999", "limits"),
    ("--scale 0", "limits"), ("--size 100", "not a size"), ("--size 0x10", "not a size"),
    ("--size=-5x10", "not a size"),
    ("--threads 1.5", "whole number"), ("--threads 0", "limits"), ("--motion-rate 0", "limits"),
    ("--background whte", #"Did you mean "white"?"#), ("--look embos", #"Did you mean "emboss"?"#),
    ("--orientation north", "up, right, down, left"), ("peek --text a", "both"), ("--font Inter", "--text"),
    ("render peek --look inner -o a.png", "is a scene"), ("render -o a.png --fps 10", "--loop"),
    ("render -o a.json --loop 1", ".gif"), ("render -o a.gif --loop 0", "still"),
    ("render -o a.png --sway 1", "--loop"), ("render -o a.gif --max-size 1,5MB", "1.5MB"),
    ("render -o a.gif --max-size 0", "file size"), ("render -o a.gif --sway -1", "limits"),
    ("render -o a.png --dialect swiftui", ".swift"),
    ("render peek card -o a.png", "{name}"), ("render -o a.png --max-size 1MB", ".jpg"), ("icons peek", "--output"),
    ("render -o a.ico --size 9x9", "usual sizes"), ("render -o a.gif --motion spin --sway 1", "--sway"),
    ("render -o a.gif --motion swep", #"Did you mean "sweep"?"#), ("render --template a.json -o a.png", "--text"),
    ("render --text a --template a.json --look gold -o a.png", "template"),
    ("bench --frames 0", "limits"), ("bench --roll 1", "itself"), ("bench -o a.gif", "PNG"),
  ])
  func wrongUsageGetsOneLineAndStatus2(line: String, expected: String) throws {
    let scratch = try ScratchFolder()
    let outcome = try shell("cd \(scratch.path) && DISPLAY= WAYLAND_DISPLAY= $0 \(line)")
    #expect(outcome.status == 2 && outcome.output == "" && scratch.names == [])
    #expect(outcome.errors.contains(expected) && outcome.errors.count { $0 == "\n" } == 1, "\(outcome.errors)")
  }

  @Test func aValueMayFollowAnEqualsSignOrLookLikeAnOption() throws {
    let arguments = try Arguments(["--roll", "-0.5", "render", "--text", "--help", "--output=a=b.png", "--roll=-1"])
    #expect(arguments.command == .render && !arguments.wantsHelp)
    #expect([arguments[.roll], arguments[.text], arguments[.output]] == ["-1", "--help", "a=b.png"])
    #expect(try Arguments(["--", "render"]).operand == "render")
    #expect(try Arguments(["bench", "--", "-a.svg"]).operand == "-a.svg")
  }

  @Test func anyWordsGiveARequestOrAMessage() {
    let lines = [
      "render peek --size 30x20 --scale=2 --roll -0.5 --loop 1 --fps 10 --output a.gif",
      "--text Hi --font Inter --look peek --fill red.gradient --background #fff --motion-rate 15 --orientation left",
      "bench --frames 3 --threads 2 --mask alpha a.svg",
    ]
    let tokens = ["-", "--", "=", " ", "x", "×", "٣", "\u{301}", " -h "] + Option.allCases.map { " \($0.flag) " }
    var random = SeededRandom(seed: 7)
    let understood = (0..<fuzzRounds(1_500)).count { _ in
      let bytes = random.mutated(Array(random.pick(lines).utf8), tokens: tokens)
      let words = bytes.split(separator: 32, omittingEmptySubsequences: false).map {
        String(decoding: $0, as: UTF8.self)
      }
      return (try? Request(words)) != nil
    }
    #expect(understood > 30)
  }
}
