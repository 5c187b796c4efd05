import Foundation
import ReliefMotion
import ReliefSystem
import TestSupport
import Testing

/// 1.6 s at 100 Hz, made by formula: a roll to 0.4, and then a pitch to 0.2. Every later version must read it.
let frozenRecording = Project.root + "/Tests/MotionTests/Frozen/recording-1.csv"

func attitude(_ path: String) throws(ReliefError) -> String {
  var bytes: [UInt8] = []
  try AttitudeTable.write(recording: path) {
    bytes += $0
    return true
  }
  return String(decoding: bytes, as: UTF8.self)
}

@Suite struct ReadingTests {
  let folder: ScratchFolder
  let clean: String

  init() throws {
    (folder, clean) = (try ScratchFolder(), try String(contentsOfFile: frozenRecording, encoding: .utf8))
  }

  @Test func theFrozenRecordingGivesItsKnownPose() throws {
    let lines = try attitude(frozenRecording).split(separator: "\n")
    #expect(lines.count == 162 && lines[0] == "t,roll,pitch,ux,uy,uz")
    let expected = [1.6, 0.4, 0.2, -sin(0.4) * cos(0.2), cos(0.4) * cos(0.2), -sin(0.2)]
    let last = lines[161].split(separator: ",").compactMap { Double($0) }
    #expect(last.count == 6 && zip(last, expected).allSatisfy { abs($0 - $1) < 1e-3 })
  }

  @Test func laterRowsDoNotChangeEarlierOnes() throws {
    let start = clean.split(separator: "\n").prefix(60).joined(separator: "\n")
    #expect(try attitude(frozenRecording).hasPrefix(attitude(folder.write("start.csv", start))))
  }

  @Test func readsFilesAsSpreadsheetsSaveThem() throws {
    let rows = clean.split(separator: "\n").map { $0.components(separatedBy: ",") }
    let body = String(clean.drop { $0 != "\n" })
    func table(_ row: ([String]) -> String) -> String { rows.map(row).joined(separator: "\n") }
    let german = clean.replacing(",", with: ";").replacing(".", with: ",")
    let texts = [
      german, "sep=;\n" + german, "\u{FEFF}" + clean, body, "# " + clean, clean + "# the end\n\u{1A}",
      clean.replacing("\n", with: "\r\n"), clean.replacing("\n", with: "\r"), clean.replacing("-", with: "−"),
      clean.replacing(",", with: "\t"), clean.replacing(",", with: "   "), clean.replacing(",", with: " , "),
      "My pad, 3 May\n,,,,,,\n\n" + clean.replacing("\n", with: "\n,,,,,,\n\n"),
      "Time (s),Gyro X [rad/s],GYRO_Y,gz,Accel X (m/s²),ay,az" + body,
      "t,gx,gy,gz,ax,ay,az\ns,rad/s,rad/s,rad/s,m/s2,m/s2,m/s2" + body,
      clean.replacing("\n0.500000,", with: "\nt,gx,gy,gz,ax,ay,az\n0.500000,"),
      table { $0.map { "\"\($0.replacing(".", with: ","))\"" }.joined(separator: ",") },
      table { "\"a, note\"," + $0.reversed().joined(separator: ",") + ",," },
    ]
    let encoded = [String.Encoding.utf16LittleEndian, .utf16BigEndian].map {
      Array(("\u{FEFF}" + german).data(using: $0)!)
    }
    let expected = try attitude(frozenRecording)
    for (index, bytes) in (texts.map { Array($0.utf8) } + encoded).enumerated() {
      #expect(try attitude(folder.write("é \(index).csv", bytes)) == expected, "variant \(index)")
    }
  }

  @Test(arguments: [
    ("", "it holds no samples"), ("H", "it holds no samples"),
    ("H0,0,0,0,0,9.8,0\r\n\r\n1,0,oops,0,0,9.8,0", "line 4: gy is \"oops\""),
    ("H0,0,0,0,0,9.8,0\n1,0,0", "line 3: it has 3 values, not 7"), ("H0,0,0,0,0,9,8,0", "line 2: it has 8 values"),
    ("H#VALUE!,0,0,0,0,9.8,0", "line 2: t is"), ("0,0,x,0,0,9.8,0", "line 1: gy is"),
    ("H0,0,0,0,0,9.8,", "\"az\" column has no numbers"), ("t,gx,gy,gz,ax,ay\n", "line 1: the header has no \"az\""),
    ("t,t,gx,gy,gz,ax,ay,az", "\"t\" twice"), ("t (ms),gx,gy,gz,ax,ay,az", "t is in \"ms\""),
    ("a,b,c,d,e,f,g\n0,0,0,0,0,9.8,0", "unknown names"), ("PK\u{3}\u{4}", "workbook"),
  ])
  func namesWhatIsWrong(text: String, message: String) throws {
    let path = try folder.write("bad.csv", text.replacing("H", with: "t,gx,gy,gz,ax,ay,az\n"))
    let error = #expect(throws: ReliefError.self) { try attitude(path) }
    #expect(error?.description.hasPrefix(path) == true && error?.description.contains(message) == true, "\(error)")
  }

  @Test func refusesWhatIsNoRecording() throws {
    for path in [folder["missing.csv"], folder.path, try folder.write("long", String(repeating: "0", count: 70_000))] {
      #expect(throws: ReliefError.self) { try attitude(path) }
    }
  }

  @Test func streamsAndStopsWhenNobodyReads() throws {
    let rows = (0..<5000).map { "\($0),0,9.8,0\n" }.joined()
    var calls = 0
    try AttitudeTable.write(recording: folder.write("long.csv", "t,ax,ay,az\n" + rows + "never reached")) { _ in
      calls += 1
      return false
    }
    #expect(calls == 1)
  }

  @Test func fuzzing() throws {
    var random = SeededRandom(seed: 7)
    let lines = clean.split(separator: "\n")
    let sample = (lines.prefix(1) + lines[20..<32]).joined(separator: "\n")
    let samples = [Array(sample.utf8), Array(sample.replacing(",", with: ";").data(using: .utf16)!)]
    let tokens = [",", ";", "\"", "\n", "\r", "\t", " ", "#", "inf", "−", "(", "t", "gx", "\0", "\u{FEFF}", "0x1p9"]
    for _ in 0..<fuzzRounds(500) {
      let path = try folder.write("fuzz.csv", random.mutated(random.pick(samples), tokens: tokens))
      do {
        let table = try attitude(path).split(separator: "\n").dropFirst()
        #expect(table.allSatisfy { $0.split(separator: ",").count { Double($0)?.isFinite == true } == 6 })
      } catch {
        #expect(error.file == path && error.fix != nil)
      }
    }
  }
}

@Suite struct RecordAndReplayTests {
  let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  @Test func aReplayShowsWhatThePadShowed() throws {
    let desk = Desk(SimulatedSensor(bias: Vector(1, 2, 3)), SimulatedSensor(grip: rollAxis))
    desk.pads[0].spoil = { $0.time = 0 }
    let recorder = try Recorder(folder["pad.csv"], manager: desk.manager)
    let live = desk.run(1) + desk.turn(rollAxis * 0.4) + desk.turn(pitchAxis * -0.3)
    #expect(!folder.names.contains("pad.csv"))
    try recorder.finish()
    #expect(folder.names == ["pad.csv"])

    let other = Desk()
    let replay = try Replay(folder["pad.csv"], manager: other.manager)
    let replayed = try other.run(3.9) { try replay.play(until: $0) }
    #expect(zip(live, replayed).allSatisfy { distance($0, $1) < 0.02 } && other.manager.input == .replay)
  }

  @Test func recordingNothingKeepsTheOldFile() throws {
    let path = try folder.write("pad.csv", "precious")
    #expect(throws: ReliefError.self) { try Recorder(path, manager: MotionManager()).finish() }
    #expect(try folder.text("pad.csv") == "precious" && folder.names == ["pad.csv"])
    #expect(throws: ReliefError.self) { try Recorder(folder["no/such.csv"]) }
  }

  @Test func loopsWithoutAJump() throws {
    let desk = Desk()
    let replay = try Replay(frozenRecording, manager: desk.manager)
    let poses = try desk.run(8) { try replay.play(until: $0) }
    #expect(poses.largestStep < 0.03)
    for lap in 0..<4 {
      #expect(distance(poses[lap * 96 + 90], Pose(roll: 0.4, pitch: 0.2)) < 0.005 && poses[lap * 96 + 125].pitch < 0.01)
    }
  }

  @Test func playsAFewPosesTypedByHand() throws {
    let desk = Desk()
    let rows = (0..<12).map { "\(Double($0) / 2),\($0 < 4 ? 0 : -7),7,0\n" }
    let replay = try Replay(folder.write("typed.csv", "t,ax,ay,az\n" + rows.joined()), manager: desk.manager)
    #expect(try abs(desk.run(4) { try replay.play(until: $0) }.last!.roll - .pi / 4) < 0.02)
  }

  @Test func pausesWhileInactiveAndReportsASpoiltFileOnce() throws {
    let desk = Desk()
    try FileManager.default.copyItem(atPath: frozenRecording, toPath: folder["pad.csv"])
    let replay = try Replay(folder["pad.csv"], manager: desk.manager)
    try FileManager.default.removeItem(atPath: folder["pad.csv"])
    desk.manager.stop()
    try desk.run(5) { try replay.play(until: $0) }
    desk.manager.start()
    #expect(throws: ReliefError.self) { try desk.run(5) { try replay.play(until: $0) } }
    #expect(try desk.run(1) { try replay.play(until: $0) }.last == .rest && !replay.isPlaying)
  }

  @Test(arguments: ["0,0,0,0,0,9.8,0", "0,0,0,0,0,9.8,0\n1e300,0,0,0,0,9.8,0", "0,0,0,0,0,0,0"])
  func oddRecordingsNeitherHangNorTilt(text: String) throws {
    let desk = Desk()
    let replay = try Replay(folder.write("odd.csv", text), manager: desk.manager)
    #expect(try desk.run(2) { try replay.play(until: $0) }.allSatisfy { $0 == .rest })
  }
}
