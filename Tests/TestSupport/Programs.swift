import Foundation

/// Where things are while the tests run.
package enum Project {
  package static let root = URL(fileURLWithPath: #filePath + "/../../..").standardized.path
  /// The folder that the tests and the program were built into.
  package static let products = URL(fileURLWithPath: "/proc/self/exe").resolvingSymlinksInPath()
    .deletingLastPathComponent().path
  package static let relief = products + "/relief"
}

/// How a program ended, and what it printed.
package struct Outcome: Sendable {
  package let status: Int32
  package let output: String
  package let errors: String
}

/// Another program, running. It is killed if the test lets go of it.
package final class Child {
  package let id: pid_t
  private let folder: ScratchFolder
  private var status: Int32?

  /// A nil in `environment` removes that variable.
  package init(_ command: [String], environment: [String: String?] = [:]) throws {
    folder = try ScratchFolder()
    var actions = posix_spawn_file_actions_t()
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    posix_spawn_file_actions_addopen(&actions, 0, "/dev/null", O_RDONLY, 0)
    posix_spawn_file_actions_addopen(&actions, 1, folder["output"], O_WRONLY | O_CREAT, 0o600)
    posix_spawn_file_actions_addopen(&actions, 2, folder["errors"], O_WRONLY | O_CREAT, 0o600)

    // Test threads block signals, and a child would inherit that.
    var (attributes, none) = (posix_spawnattr_t(), sigset_t())
    posix_spawnattr_init(&attributes)
    defer { posix_spawnattr_destroy(&attributes) }
    posix_spawnattr_setsigmask(&attributes, &none)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))

    var variables = ProcessInfo.processInfo.environment
    // Some programs refuse arguments that are not ASCII on a machine with no locale.
    variables["LC_ALL"] = "C.UTF-8"
    // Keeps recent files and unsaved work from the user, and from other tests.
    variables["XDG_STATE_HOME"] = folder["state"]
    for (name, value) in environment { variables[name] = value }
    let (words, pairs) = (command.map { strdup($0) }, variables.map { strdup("\($0)=\($1)") })
    defer { for string in words + pairs { free(string) } }
    var id: pid_t = 0
    let code = posix_spawnp(&id, command[0], &actions, &attributes, words + [nil], pairs + [nil])
    guard code == 0 else { throw NSError(domain: "cannot run \(command[0])", code: Int(code)) }
    self.id = id
  }

  deinit {
    send(SIGTERM)
    _ = wait(seconds: 2)
  }

  package var output: String { (try? folder.text("output")) ?? "" }
  package var errors: String { (try? folder.text("errors")) ?? "" }

  package var isRunning: Bool {
    var raw: Int32 = 0
    if status == nil && waitpid(id, &raw, WNOHANG) == id { status = raw & 127 == 0 ? raw >> 8 : 128 + raw & 127 }
    return status == nil
  }

  /// Whether it has begun to write there. An unfinished file has no name to look for.
  package func hasFileOpen(in folder: ScratchFolder) -> Bool {
    let (files, descriptors) = (FileManager.default, "/proc/\(id)/fd/")
    return ((try? files.contentsOfDirectory(atPath: descriptors)) ?? []).contains {
      let target = try? files.destinationOfSymbolicLink(atPath: descriptors + $0)
      return target?.hasPrefix(folder["#"]) == true || target?.hasPrefix(folder[".relief-"]) == true
    }
  }

  package func send(_ signal: Int32) {
    if isRunning { kill(id, signal) }
  }

  /// Waits for the end, and kills a program that takes too long. A signal gives status 128 plus its number.
  package func wait(seconds: Double = 120) -> Outcome {
    if !eventually(seconds: seconds, { !isRunning }) {
      send(SIGKILL)
      _ = eventually { !isRunning }
    }
    return Outcome(status: status ?? -1, output: output, errors: errors)
  }
}

@discardableResult
package func run(_ command: [String], environment: [String: String?] = [:], seconds: Double = 120) throws -> Outcome {
  try Child(command, environment: environment).wait(seconds: seconds)
}

extension ScratchFolder {
  /// Compiles C functions that stand in for a library's.
  /// - Returns: What to give as LD_PRELOAD.
  package func library(_ source: String) throws -> String {
    let outcome = try run(["cc", "-shared", "-fPIC", "-o", self["own.so"], write("own.c", source)])
    guard outcome.status == 0 else { throw NSError(domain: outcome.errors, code: 1) }
    return self["own.so"]
  }
}

/// Whether `condition` comes true. The patience is generous, since it is only spent on failures.
package func eventually(seconds: Double = 60, _ condition: () throws -> Bool) rethrows -> Bool {
  let deadline = Date() + seconds
  var pause: UInt32 = 2_000
  while try !condition() {
    if Date() > deadline { return false }
    usleep(pause)
    pause = min(2 * pause, 50_000)
  }
  return true
}
