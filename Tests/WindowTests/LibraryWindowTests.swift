import Foundation
import TestSupport
import Testing

@Suite struct LibraryWindowTests {
  let scratch: ScratchFolder

  init() throws { scratch = try ScratchFolder() }

  func open(_ source: String) throws -> RunningRelief<X11Desktop> {
    let build = try Compiler.build([source], as: scratch["program"], swiftVersion: 5)
    try #require(build.status == 0, "\(build.errors.prefix(3_000))")
    // The shell drops the arguments that are meant for relief.
    return try RunningRelief([], wrapper: ["sh", "-c", "exec \"$0\"", scratch["program"]])
  }

  @Test func aWindowOpensFromAsyncCodeToo() throws {
    let source = "import Relief\nawait Task.yield()\ntry Window { Circle() }.run()"
    let program = try open(scratch.write("main.swift", source))
    try program.press("q")
    #expect(program.child.wait().status == 0, "\(program.messages)")
  }

  @Test func coreMotionTimersAndTasksRunAndAStillWindowSleeps() throws {
    let program = try open(Project.root + "/Tests/WindowTests/Programs/tilt.swift")
    func says(_ line: String) -> Bool { eventually { program.child.output.contains(line + "\n") } }
    #expect(says("queue") && says("timer") && says("task"))
    try program.point(480, 240)
    #expect(says("roll 0.5, count 1"))

    func timesWoken() throws -> Int {
      let status = try String(contentsOfFile: "/proc/\(program.child.id)/status", encoding: .utf8)
      return try #require(status.firstMatch(of: /\nvoluntary_ctxt_switches:\s+(\d+)/).flatMap { Int($0.1) })
    }
    let sleeps = try eventually {
      let before = try timesWoken()
      sleep(1)
      return try (1..<15).contains(timesWoken() - before)
    }
    #expect(sleeps)

    try program.point(160, 240)
    #expect(says("count 0"))
    try program.press("q")
    #expect(program.child.wait().status == 0, "\(program.messages)")
  }
}
