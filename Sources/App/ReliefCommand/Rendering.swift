import Dispatch
import ReliefExport
import ReliefScene
import ReliefSystem
import Synchronization

/// `relief render` and `relief icons`: each subject goes to its own file, and several are drawn at once.
struct Rendering: Sendable {
  static let placeholder: String = "{name}"

  private let subjects: [Subject]
  private let output: String
  /// Nil leaves it to the extension.
  private let format: Export.Format?
  private let options: ExportOptions

  init(_ arguments: Arguments) throws(ReliefError) {
    let operands: [String?] = arguments.operands.isEmpty ? [nil] : arguments.operands
    subjects = try operands.map { operand throws(ReliefError) in try Subject(arguments, operand: operand) }
    guard let output = arguments[.output] else {
      let example = arguments.command == .icons ? "icons" : "picture.png"
      throw ReliefError("there is no file to write", fix: "Name one with --output, as in --output \(example).")
    }
    self.output = output
    options = try ExportOptions(arguments, start: subjects[0].pose)
    format = arguments.command == .icons ? Export.Format(named: "icons") : nil
    if format == nil { try options.check(arguments, for: Export.Format(of: output, loops: options.loops), at: output) }
  }

  private var isBatch: Bool { output.contains(Self.placeholder) }
  private var cores: Int { subjects[0].threads ?? Machine.processorCount.clamped(to: 1...8) }
  private var workers: Int { min(cores, subjects.count) }

  /// Every failure is reported, and stops no other file.
  func run() throws(ReliefError) {
    let paths = subjects.map { output.replacing(Self.placeholder, with: $0.name) }
    let prepared = each { index throws(ReliefError) in
      let export = try export(index, among: paths)
      return (export: export, member: subjects.count > 1 ? Lineup.Member(export) : nil)
    }
    let lineup = Lineup(prepared.compactMap { try? $0.get().member })

    // Until now there was nothing to clean up, and a signal simply ended the program.
    Interruption.catchSignals(grace: 3)
    let loops = prepared.contains { (try? $0.get())?.export.format?.kind == .loop }
    let progress = ProgressLine(file: output, parts: subjects.count, isLogged: loops || subjects.count > 1)
    let outcomes = each { index throws(ReliefError) in
      defer { if subjects.count > 1 && Interruption.signal == nil { progress.show(1, of: index) } }
      var (export, member) = try prepared[index].get()
      if let member { lineup?.place(member, in: &export) }
      if isBatch { try Files.makeFolder(Files.folder(of: export.path)) }
      let report = try export.run(
        progress: { progress.show($0, of: index) }, isCancelled: { Interruption.signal != nil })
      return (export: export, report: report)
    }
    progress.end()
    try tell(outcomes)
  }

  private func export(_ index: Int, among paths: [String]) throws(ReliefError) -> Export {
    let (subject, path) = (subjects[index], paths[index])
    guard !paths[..<index].contains(path) else {
      throw ReliefError(file: subject.source.file, "an earlier file has the same name", fix: "Rename one of them.")
    }
    let document = try subject.load()
    let format =
      if let format { format } else { try Export.Format(of: path, loops: options.loops, saved: document.export.format) }
    // Only a scene file may be written over itself, which tidies it.
    let spared = subjects.indices.filter { $0 != index || format.kind != .scene || subject.source.isArtwork }
    try Export.refuse(
      replacing: spared.compactMap { subjects[$0].source.file } + [subject.template].compactMap { $0 }, with: path)
    var export = Export(document, to: path, as: format)
    export.pose = subject.pose ?? export.pose
    (export.size, export.scale, export.threads) = (subject.size, subject.scale, cores / workers)
    options.apply(to: &export)
    return export
  }

  private func tell(_ outcomes: [Result<(export: Export, report: String?), ReliefError>]) throws(ReliefError) {
    var failures = 0
    for (subject, outcome) in zip(subjects, outcomes) {
      switch outcome {
      case .success((let export, let report?)) where export.isScript: try Program.print(report)
      case .success((let export, let report)): if let report { Console.report("\(export.path): \(report)") }
      case .failure(let error) where outcomes.count == 1: throw error
      case .failure(var error):
        failures += 1
        if error == .cancelled { continue }
        error.file = error.file ?? subject.source.file
        Console.report(error)
      }
    }
    guard failures > 0 else { return }
    let how = Interruption.signal == nil ? "failed" : "were not written, as the export was cancelled"
    throw ReliefError("\(failures) of \(outcomes.count) files \(how)")
  }

  /// Does a piece of work for each subject, on all cores.
  private func each<Value: Sendable>(_ work: @Sendable (Int) throws(ReliefError) -> Value) -> [Result<
    Value, ReliefError
  >] {
    let next = Atomic(0)
    let results = Mutex([Result<Value, ReliefError>](repeating: .failure(.cancelled), count: subjects.count))
    DispatchQueue.concurrentPerform(iterations: workers) { _ in
      while case let index = next.add(1, ordering: .relaxed).oldValue, index < subjects.count {
        let result = Result { () throws(ReliefError) in try work(index) }
        results.withLock { $0[index] = result }
      }
    }
    return results.withLock { $0 }
  }
}
