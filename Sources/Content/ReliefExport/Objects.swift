import ReliefGraphics
@_exported import ReliefMesh
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefUI

extension Export {
  /// The longer side of a mesh, in millimetres.
  package var width: Double { document.export.millimetres ?? SceneExport.defaultMillimetres }

  /// Its thin parts are in the scene's points. Throws if the scene is flat.
  package func printCheck() throws(ReliefError) -> PrintCheck {
    try PrintCheck(of: document.page.compose(pose: .rest, pixels: document.pixelSize(scale: 1)).list, width: width)
  }

  func writeSTL(_ job: Job) throws(ReliefError) -> String? { try writeModel(for: .printing, \.stl, job) }
  func write3MF(_ job: Job) throws(ReliefError) -> String? { try writeModel(for: .printingInColor, \.threeMF, job) }
  func writeGLB(_ job: Job) throws(ReliefError) -> String? { try writeModel(for: .viewing, \.glb, job) }

  func writeHeights(_ job: Job) throws(ReliefError) -> String? {
    try writeObject(job) { list throws(ReliefError) in
      let map = try HeightMap(of: list)
      let share = (10_000 * map.range / Double(list.size.width)).rounded() / 100
      return (map.png, "from black to white is \(share.literal)% of its width")
    }
  }

  private func writeModel(for use: Model.Use, _ encode: (Model) -> [UInt8], _ job: Job) throws(ReliefError) -> String? {
    try writeObject(job) { list throws(ReliefError) in
      let model = try Model(of: list, width: width, for: use, advance: job.advance)
      let sides = [model.size.x, model.size.y, model.size.z].map { (($0 * 10).rounded() / 10).literal }
      return (encode(model), sides.joined(separator: " x ") + " mm")
    }
  }

  private func writeObject(
    _ job: Job, _ make: (DisplayList) throws(ReliefError) -> (bytes: [UInt8], report: String)
  ) throws(ReliefError) -> String? {
    let list = try document.page.compose(pose: .rest, pixels: pixels(), scale: pixelsPerPoint).list
    let file = try AtomicFile(path)
    let made: (bytes: [UInt8], report: String)
    do { made = try make(list) } catch { throw ReliefError(file: path, error.cause, fix: error.fix) }
    try file.write(made.bytes)
    try job.advance(to: 1)
    try file.commit()
    return made.report
  }
}
