import Foundation
import TestSupport
import Testing

@testable import ReliefImage

/// Each text is held to Pango's setting of plain text, or to outlines, that mean the same. In DejaVu Sans, the ascent
/// is 0.928 em, the descent 0.236, the height of x 0.547, and the width of H 0.752.
@Suite struct SVGTextTests {
  let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  @Test(arguments: [
    (
      "<text x='5' y='50'>\n  A <tspan fill='red'> fig</tspan>\n</text>",
      "<text x='5' y='50'>A <tspan fill='red'>fig</tspan></text>"
    ),
    ("<text x='10 50' y='30 60' dx='0 9'>AB</text>", "<text x='10' y='30'>A</text><text x='59' y='60'>B</text>"),
    ("<text x='40' y='50' rotate='90'>F</text>", "<text x='40' y='50' transform='rotate(90 40 50)'>F</text>"),
    (
      "<text x='50%' y='50' text-anchor='end' letter-spacing='.5em'>HH</text>",
      "<text y='50'>H</text><text x='25' y='50'>H</text>"
    ),
    ("<g dominant-baseline='central'><text y='50'>Hx</text></g>", "<text y='56.92'>Hx</text>"),
    ("<text y='50' alignment-baseline='middle'>Hx</text>", "<text y='55.47'>Hx</text>"),
    ("<text dominant-baseline='text-before-edge'>Hx</text>", "<text y='18.56'>Hx</text>"),
    ("<text y='50'>H<tspan baseline-shift='50%'>H</tspan></text>", "<text y='50'>H</text><text x='15' y='40'>H</text>"),
    ("<text y='50' textLength='95'>HH</text>", "<text y='50'>H</text><text x='80' y='50'>H</text>"),
    (
      "<text y='50' textLength='90.2' lengthAdjust='spacingAndGlyphs'>HH</text>",
      "<text y='50' transform='scale(3 1)'>HH</text>"
    ),
    ("<text y='50' style='text-transform:uppercase'>maß</text>", "<text y='50'>MASS</text>"),
    (
      "<style>*{font:bold 30px/2 'DejaVu Serif'}</style><text y='50'>Ag</text>",
      "<text y='50' font-family='DejaVu Serif' font-size='30' font-weight='bold'>Ag</text>"
    ),
    (
      "<text y='50' font-family='DejaVuSerif-Bold'>Ag</text>",
      "<text y='50' font-family='DejaVu Serif' font-weight='bold'>Ag</text>"
    ),
    ("<text y='50' letter-spacing='9'>مرحبا</text>", "<text y='50'>مرحبا</text>"),
    ("<text y='50'>a שלום</text>", "<text y='50'>a שלום</text>"),
    ("<text x='50' y='9' writing-mode='tb'>Fa</text>", "<text transform='translate(43.08 9) rotate(90)'>Fa</text>"),
    (
      "<defs><text id='t' y='50'>Ag</text></defs><use href='#t' font-size='40'/>",
      "<text y='50' font-size='40'>Ag</text>"
    ),
    (
      "<path id='p' d='M50 0v100' fill='none'/><text><textPath href='#p' startOffset='20%'>Fa</textPath></text>",
      "<text transform='translate(50 20) rotate(90)'>Fa</text>"
    ),
    (
      // The middle of each letter is 7.52 along the arc from the top.
      "<path id='p' d='M20 60a30 30 0 0 1 60 0' fill='none'/><text text-anchor='middle'><textPath href='#p' startOffset='50%'>HH</textPath></text>",
      "<g text-anchor='middle'><text x='50' y='30' transform='rotate(-14.4 50 60)'>H</text><text x='50' y='30' transform='rotate(14.4 50 60)'>H</text></g>"
    ),
    (
      "<clipPath id='c'><text y='70' font-size='60'>Ag</text></clipPath><rect width='99' height='99' fill='red' clip-path='url(#c)'/>",
      "<text y='70' font-size='60' fill='red'>Ag</text>"
    ),
    (
      "<linearGradient id='g'><stop offset='.5' stop-color='red'/><stop offset='.5'/></linearGradient><text y='50' fill='url(#g)'>H<tspan>H</tspan></text>",
      "<text y='50'><tspan fill='red'>H</tspan>H</text>"
    ),
    (
      "<flowRoot line-height='125%'><flowRegion><rect x='9' y='9' width='90' height='90'/></flowRegion><flowPara>Ag</flowPara><flowPara>B</flowPara></flowRoot>",
      "<text x='9' y='28.42'>Ag</text><text x='9' y='53.42'>B</text>"
    ),
    (
      "<font horiz-adv-x='1000'><font-face font-family='Own'/><glyph unicode='A' d='M0 0h800v800z'/></font><text y='50' font-family='Own' font-size='50'>AA</text>",
      "<path d='M0 50h40V10zM50 50h40V10z'/>"
    ),
  ])
  func textIsSetAsItsPlainTwinIs(body: String, plain: String) throws {
    #expect(try folder.mismatch(of: body, withPlain: plain) < 0.02)
  }

  @Test func theComparisonSeesAShiftOfATenthOfAnEm() throws {
    #expect(try folder.mismatch(of: "<text y='50'>Hx</text>", withPlain: "<text y='52'>Hx</text>") > 0.05)
  }

  @Test(arguments: [false, true]) func aWebFontIsUsed(isLinked: Bool) throws {
    try folder.write(
      "a b.woff2", Data(contentsOf: URL(fileURLWithPath: Project.root + "/Tests/TextTests/Fonts/ramps.woff2")))
    let link = isLinked ? "a%20b.woff2" : try folder.dataURL("a b.woff2", type: "application/octet-stream")
    let face =
      "<style>@font-face{font-family:'My Own';src:local(None),url(gone.ttf),url('\(link)') format('woff2')}</style>"
    let text = "<text y='50' font-size='40' font-family='my own, DejaVu Sans'>AB<tspan x='0' y='95'>x</tspan></text>"
    let plain = "<path d='M0 50h32V18zM40 50h32L40 18z'/><text y='95' font-size='40'>x</text>"
    #expect(try folder.mismatch(of: face + text, withPlain: plain) < 0.02)
  }

  @Test func aFamilyWithNoBoldIsThickened() throws {
    try folder.write(
      "a.woff2", Data(contentsOf: URL(fileURLWithPath: Project.root + "/Tests/TextTests/Fonts/ramps.woff2")))
    let text =
      "<style>@font-face{font-family:R;src:url(a.woff2)}</style><text x='-100' y='99' style='font:bold 240px R'>A</text>"
    #expect(
      try folder.mismatch(of: text, withPlain: "<path d='M-100 99H92V-93z' stroke='black' stroke-width='7.5'/>") < 0.005
    )
  }

  @Test func anAbsurdWeightIsTakenAsTheNearest() throws {
    try folder.write(
      "a.woff2", Data(contentsOf: URL(fileURLWithPath: Project.root + "/Tests/TextTests/Fonts/ramps.woff2")))
    let face = "<style>@font-face{font-family:R;font-weight:\(Int.min);src:url(a.woff2)}</style>"
    let text = "<text y='50' style='font:40px R'>A</text>"
    #expect(try folder.mismatch(of: face + text, withPlain: "<path d='M0 50h32V18z'/>") < 0.02)
  }

  @Test func anEmojiKeepsItsColours() throws {
    try folder.write(
      "a.ttf", Data(contentsOf: URL(fileURLWithPath: Project.root + "/Tests/TextTests/Fonts/painted.ttf")))
    let text =
      "<style>@font-face{font-family:E;src:url(a.ttf)}</style><text x='9' y='89' font-size='100' font-family='E'>😄</text>"
    #expect(
      try folder.mismatch(of: text, withPlain: "<path d='M9 9h80v80H9z' fill='#ff0'/><path d='M9 49h40v40H9z'/>") < 0.02
    )
  }

  @Test(arguments: [
    ("Nonesuch", true), ("Nonesuch, serif", true), ("Nonesuch, DejaVu Sans", false), ("sans-serif", false),
    ("Bitstream Vera Sans", false),
  ])
  func aFontThatIsNotInstalledIsNamed(families: String, isNamed: Bool) throws {
    let warnings = try folder.svg("<text y='50' font-family='\(families)'>Ag</text>").warnings
    #expect(warnings.map { $0.cause.contains("\"Nonesuch\" is not installed") } == (isNamed ? [true] : []))
  }
}
