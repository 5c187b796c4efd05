import Relief
import TestSupport
import Testing

@Suite(.serialized) struct AssetTests {
  let folder: ScratchFolder

  init() throws {
    folder = try ScratchFolder()
    AssetCatalog.folders = [folder.path]
  }

  func write(_ path: String, _ text: String) throws {
    let parent = URL(fileURLWithPath: folder[path]).deletingLastPathComponent()
    try FileManager.default.createDirectory(at: parent, withIntermediateDirectories: true)
    try folder.write(path, text)
  }

  func draw(_ color: Color, side: Double, to path: String) throws {
    try write(path, "")
    try ImageRenderer(content: color, width: side, height: side).writePNG(to: folder[path])
  }

  @Test(arguments: [
    #""red": "1.000", "green": "0.502", "blue": "0.000", "alpha": "1.000""#,
    #""red": "255", "green": "128", "blue": "0", "alpha": "1.000""#,
    #""red": "0xFF", "green": "0x80", "blue": "0x00", "alpha": "1""#, #""red": 1, "green": 0.502, "blue": 0"#,
  ]) func aColourIsReadHoweverItWasTyped(components: String) throws {
    let dark =
      #"{"appearances": [{"appearance": "luminosity", "value": "dark"}], "color": {"components": {"white": "0"}}}"#
    let any = #"{"idiom": "universal", "color": {"color-space": "srgb", "components": {\#(components)}}}"#
    try write("Brand/Warm.colorset/Contents.json", "\u{FEFF}" + #"{"colors": [\#(any), \#(dark)]}"#)
    #expect(levels(Color("Warm")) == [255, 128, 0, 255] && Color("Brand/Warm") == Color("Warm"))
    #expect(Color("Cold") == .clear)
    #expect(UIColor(named: "Warm") == UIColor(Color("Warm")) && UIColor(named: "Cold") == nil)
  }

  @Test func aPictureHasItsOwnColoursAndItsSizeInPoints() throws {
    try draw(.red, side: 10, to: "Logo.imageset/a.png")
    try draw(.blue, side: 20, to: "Logo.imageset/b.png")
    try draw(.green, side: 30, to: "Loose@3x.png")
    try draw(.red, side: 10, to: "Loose.png")
    let images =
      #""images": [{"filename": "a.png", "scale": "1x"}, {"filename": "b.png", "scale": "2x"}, {"scale": "3x"}]"#
    try write("Logo.imageset/Contents.json", "{\(images)}")
    func square(_ color: Color) -> some View { color.frame(width: 10, height: 10) }
    #expect(try same(Image("Logo").foregroundStyle(.pink), square(.blue)))
    #expect(try same(Image("Logo").renderingMode(.template).foregroundStyle(.pink), square(.pink)))
    #expect(try same(Image("Loose"), square(.green)))
    #expect(#expect(throws: ReliefError.self) { try pixels(Image("a")) }?.description.contains(folder.path) == true)
  }

  @Test func aFolderSuppliesSymbols() throws {
    try write(
      "square.fill.svg", #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><path d="M1 1H3V3H1z"/></svg>"#)
    let symbol = Image(systemName: "square.fill").font(.system(size: 20)).foregroundStyle(.red)
    #expect(try same(symbol, Color.red.frame(width: 12, height: 12)))
  }
}
