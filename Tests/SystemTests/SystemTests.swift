import Foundation
import ReliefSystem
import TestSupport
import Testing

@Suite struct AtomicFileTests {
  let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  @Test func aFileThatIsNotCommittedLeavesNothingAndChangesNothing() throws {
    try folder.write("a.txt", "old")
    try AtomicFile(folder["a.txt"]).write(Array("new".utf8))
    #expect(try folder.names == ["a.txt"] && folder.text("a.txt") == "old")
  }

  @Test func aLinkIsWrittenThroughAndPermissionsAreKept() throws {
    chmod(try folder.write("real", "old"), 0o600)
    symlink("real", folder["link"])
    try AtomicFile.write("new", to: folder["link"])
    #expect(try folder.text("real") == "new")
    #expect(try FileManager.default.attributesOfItem(atPath: folder["real"])[.posixPermissions] as? Int == 0o600)
  }

  @Test func aNewFileTakesTheNextFreeName() throws {
    for _ in 0..<3 { try AtomicFile(Files.freePath(like: folder["shot.png"])).commit() }
    #expect(folder.names == ["shot-2.png", "shot-3.png", "shot.png"])
  }

  @Test func twoCopiesNeverTakeTheSameName() {
    // Under another spelling the folder is opened afresh, as it would be by another copy.
    let names = ["", "./", "././"].map { Files.name(of: Files.freePath(like: folder[$0 + "a.gif"])) }
    #expect(names == ["a.gif", "a-2.gif", "a-3.gif"] && folder.names == [])
  }

  @Test func aDanglingLinkIsWrittenThrough() throws {
    symlink("next", folder["link"])
    symlink(folder["real"], folder["next"])
    try AtomicFile.write("new", to: folder["link"])
    #expect(
      try folder.text("real") == "new"
        && FileManager.default.destinationOfSymbolicLink(atPath: folder["link"]) == "next")
    symlink("loop", folder["loop"])
    #expect(#expect(throws: ReliefError.self) { try AtomicFile(folder["loop"]) }?.fix?.contains("links") == true)
  }

  @Test func aReadOnlyFileIsRefusedAtOnce() throws {
    chmod(try folder.write("a.txt", "old"), 0o444)
    #expect(#expect(throws: ReliefError.self) { try AtomicFile(folder["a.txt"]) }?.cause.contains("read-only") == true)
  }

  @Test func onlyAbandonedFilesAreSweptAway() throws {
    let names = [".relief-0abandoned12", ".relief-0beingwritten", ".relief-preferences"]
    for name in names {
      try FileManager.default.setAttributes([.modificationDate: Date() - 100], ofItemAtPath: folder.write(name, ""))
    }
    let writer = open(folder[names[1]], O_WRONLY | O_CLOEXEC)
    defer { close(writer) }
    flock(writer, LOCK_EX)
    _ = try AtomicFile(folder["a.txt"])
    #expect(folder.names == Array(names.dropFirst()))
  }

  @Test func anyBytesPassThroughAStringAndPrintSafely() {
    var random = SeededRandom(seed: 1)
    for _ in 0..<fuzzRounds(300) {
      let bytes = random.mutated(Array("é/😀\u{10FE90}\u{FFFD}.svg".utf8), tokens: ["\u{1B}", "\u{9B}", "\u{202E}"])
      let text = String(systemBytes: bytes)
      #expect(text.systemBytes == bytes)
      #expect(!text.printable.unicodeScalars.contains { $0.value < 32 || (127...159).contains($0.value) })
    }
    #expect(String(systemBytes: "é 😀".utf8).printable == "é 😀")
  }

  @Test func aFailureNamesTheFileTheCauseAndTheFix() {
    let error = #expect(throws: ReliefError.self) { try AtomicFile.write("", to: folder["gone/a.txt"]) }
    let expected = ": cannot write it (no such file or directory). Check the path, and that its folder exists."
    #expect(error?.description == folder["gone/a.txt"] + expected)
  }

  @Test func readingStopsAtTheLimitEvenWithNoEnd() throws {
    #expect(try Files.read(try folder.write("four", "1234"), limit: 4)?.count == 4)
    #expect(try Files.read(folder["four"], limit: 3) == nil)
    #expect(try Files.read("/dev/zero", limit: 1000) == nil)
  }
}

@Suite struct SmallThingsTests {
  @Test(arguments: 0..<7) func base64IsThatOfFoundation(count: Int) {
    let bytes = (0..<count).map { UInt8(255 - 37 * $0) }
    #expect(bytes.base64 == Data(bytes).base64EncodedString())
  }

  @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian])
  func textWithAByteOrderMarkBecomesUTF8(encoding: String.Encoding) throws {
    #expect(try Array("\u{FEFF}{é 😀}".data(using: encoding)!).utf8Text(file: "a") == Array("{é 😀}".utf8))
  }

  @Test(arguments: [([0xFF, 0xFE, 0, 0xDC, 65, 0], "is broken"), ([65, 0, 66, 0], "without a byte-order mark")])
  func badUTF16IsRefusedByName(bytes: [UInt8], cause: String) {
    #expect(#expect(throws: ReliefError.self) { try bytes.utf8Text(file: "a") }?.cause.contains(cause) == true)
  }

  @Test func aFolderHasOneLockAtATime() throws {
    let folder = try ScratchFolder()
    let lock = try #require(FolderLock(folder["."]))
    withExtendedLifetime(lock) { #expect(FolderLock(folder["."]) == nil) }
  }

  @Test func aSubprocessIsFedAndHeardAndCanBeCancelled() throws {
    let counter = try #require(try Subprocess(["sh", "-c", "wc -c; exit 3"]) { false })
    #expect([UInt8](repeating: 0, count: 1 << 20).withUnsafeBytes(counter.write))
    #expect(counter.finish() == "it stopped with status 3" && counter.output == Array("1048576\n".utf8))
    #expect(try Subprocess(["sleep", "1000"]) { true }?.finish() == "it was ended by signal 9")
    #expect(try Subprocess(["no-such-program"]) { false } == nil)
  }

  @Test func theCacheForgetsWhatWasUsedLongestAgo() {
    var cache = Cache<Int, Int>(budget: 40)
    for key in 0..<4 { cache.insert(key, for: key, bytes: 10) }
    _ = cache.value(for: 0)
    cache.insert(4, for: 4, bytes: 10)
    #expect((0...4).compactMap { cache.value(for: $0) } == [0, 3, 4])
    #expect(cache.bytes == 30)
  }

  @Test(arguments: 0..<50) func decimalsArePrintedAsPrintfDoes(seed: Int) {
    var random = SeededRandom(seed: seed)
    let (value, decimals) = (random.pick([-1, 1]) * random.number(1...1e4), random.integer(0...6))
    #expect(value.fixed(decimals) == String(format: "%.\(decimals)f", value))
  }

  @Test func aSlipFindsItsWordAndNonsenseFindsNone() {
    #expect(Spelling.nearest(to: "raduis", in: ["color", "radius"]) == "radius")
    #expect(Spelling.nearest(to: "banana", in: ["color", "radius"]) == nil)
  }
}
