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

    try program.desktop.run("xdotool", "mousedown", "1")
    try program.point(500, 210)
    try program.desktop.run("xdotool", "mouseup", "1")
    #expect(says("dragged 20.0 -30.0 in 640.0"))

    #expect(program.sleepsTwice { $0.seconds == 0.25 }, "for as long as a window ever does")

    try program.point(160, 240)
    #expect(says("count 0"))
    try program.press("q")
    #expect(program.child.wait().status == 0, "\(program.messages)")
  }
}
