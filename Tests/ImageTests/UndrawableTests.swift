import Foundation
import TestSupport
import Testing

@testable import ReliefImage

/// What cannot be drawn is refused by name, but only where it would show.
@Suite struct UndrawableTests {
  private static let box = "x='10' y='10' width='20' height='20'"
  static let features: [(part: String, name: String)] = [
    ("<rect \(box) fill='var(--brand)'/>", "var(--brand)"),
    ("<rect \(box) style='--a:var(--a) var(--a)' fill='var(--a)'/>", "var(--a)"),
    ("<rect \(box) fill='rgb(from red b g r)'/>", "rgb(from"),
    ("<rect \(box) style='stroke-width:calc(1px * 2)'/>", "calc("),
    ("<rect \(box) style='transform:perspective(9px) rotateY(9deg)'/>", "perspective"),
    ("<rect \(box) style='mask:linear-gradient(red,#0000)'/>", "mask"),
    ("<rect \(box) fill='url(gone.svg#a)'/>", "gone.svg"),
    ("<meshgradient id='m'/><rect \(box) fill='url(#m)'/>", "meshgradient"),
    ("<style>@container (width>9px){.a{fill:red}}</style><rect class='a' \(box)/>", "@container"),
    ("<rect \(box)><animateMotion path='M0 0h9' dur='1s' fill='freeze'/></rect>", "animateMotion"),
    ("<foreignObject \(box)><p xmlns='http://www.w3.org/1999/xhtml'>Hi</p></foreignObject>", "foreignObject"),
    ("<flowRoot><flowRegion><rect \(box)/></flowRegion><flowPara>a b c d</flowPara></flowRoot>", "flowRoot"),
    ("<filter id='t'><feFlood width='0'/><feTile/></filter><rect \(box) filter='url(#t)'/>", "feTile"),
    ("<filter id='u'><feFlood x='500' width='9'/><feTile/></filter><rect \(box) filter='url(#u)'/>", "feTile"),
    ("<image \(box) href='gone.png'/>", "gone.png"),
    ("<image \(box) href='data:image/png;base64,iVBORw0KGgoAAAAN'/>", "cut off"),
    ("<text x='10' y='25'>\u{2A6D5}</text>", "U+2A6D5"),
    (
      "<style>@font-face{font-family:Own;src:url(data:,junk)}</style><text x='10' y='25' font-family='Own'>a</text>",
      "\"Own\""
    ),
  ]
  let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  private func refusal(of body: String) throws -> String {
    ImageTests.refusal(try folder.write("\(UUID()).svg", svgText(body + "<circle cx='80' cy='80' r='9'/>")))
  }

  @Test(arguments: features) func whatShowsIsRefusedByName(part: String, name: String) throws {
    let message = try refusal(of: part)
    #expect(message.contains(name) && !message.contains(" --"), "\(message)")
  }

  @Test(arguments: [
    ("<defs>", "</defs>"), ("<g display='none'>", "</g>"), ("<g opacity='0'>", "</g>"),
    ("<g transform='translate(500)'>", "</g>"), ("", "<rect width='90' height='50'/>"),
  ])
  func whatIsUnusedHiddenOffThePageOrCoveredIsNoLoss(before: String, after: String) throws {
    let all = before + Self.features.map(\.part).joined() + after
    #expect(try refusal(of: all) == "")
    #expect(try refusal(of: all + "<image y='60' width='9' height='9' href='last.png'/>").contains("last.png"))
  }

  @Test(arguments: [
    "<style>a{fill:var(--none)}@import url(https://example.invalid/fonts.css);</style>",
    "<flowRoot><flowPara/></flowRoot>",
    "<g fill='var(--none)'><rect \(box) fill='red'/></g>", "<rect \(box) style='transition:all calc(1s * 2)'/>",
    "<switch><foreignObject \(box)>Hi</foreignObject><g/></switch>",
    "<a href='https://example.invalid'><rect \(box)/></a>",
  ])
  func whatChangesNothingIsNoLoss(part: String) throws {
    #expect(try refusal(of: part) == "")
  }
}
