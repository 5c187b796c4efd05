import ReliefSystem

/// Files in a folder, which appear only once all are written. Unless it is committed, it leaves nothing behind.
final class FileSet {
  private let folder: String
  private let inputs: [String]
  private var files: [AtomicFile] = []
  private var madeFolders: [String] = []

  /// - Parameters:
  ///   - folder: It is made if it is missing, and other files in it are left alone.
  ///   - inputs: What may not be written over.
  init(in folder: String, sparing inputs: [String]) throws(ReliefError) {
    self.folder = folder
    self.inputs = inputs
    try make(folder)
  }

  deinit {
    files = []
    // This takes away only those that are empty.
    for folder in madeFolders.reversed() { Files.remove(folder) }
  }

  var count: Int { files.count }

  func add(_ name: String, _ bytes: some Sequence<UInt8>) throws(ReliefError) {
    let path = folder + "/" + name
    try Export.refuse(replacing: inputs, with: path)
    try make(Files.folder(of: path))
    let file = try AtomicFile(path)
    try file.write(Array(bytes))
    files.append(file)
  }

  func commit() throws(ReliefError) {
    for file in files { try file.commit() }
  }

  private func make(_ folder: String) throws(ReliefError) {
    madeFolders += sequence(first: folder, next: Files.folder(of:)).prefix { $0 != "." && !Files.exists($0) }.reversed()
    try Files.makeFolder(folder)
  }
}
