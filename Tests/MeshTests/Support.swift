import Foundation
import ReliefExport
import ReliefGraphics
import TestSupport
import Testing

/// What measure.py, which shares nothing with the mesher, finds in a file.
struct Body: Decodable {
  let color: String
  let triangles: Int
  let isManifold: Bool
  let pieces: Int
  let volume: Double
  /// The area that lies on its lowest level, and the rest that faces down.
  let footprint: Double
  let overhang: Double
  let low: SIMD3<Double>
  let high: SIMD3<Double>

  var isSound: Bool { isManifold && volume > 0 && overhang < 1e-3 }
  var isPrintable: Bool { isSound && pieces == 1 && low == .zero && triangles < 400_000 }
}

/// The bodies of each file.
func measure(_ paths: [String]) throws -> [[Body]] {
  let outcome = try run(["/usr/bin/python3", Project.root + "/Tests/MeshTests/measure.py"] + paths)
  try #require(outcome.status == 0, "\(outcome.errors)")
  return try JSONDecoder().decode([[Body]].self, from: Data(outcome.output.utf8))
}

func solid(
  _ shape: Silhouette, at place: Point = .zero, height: Double, bevel: Double = 0, profile: DepthProfile = .flat,
  color: RGBA = .white
) -> Solid {
  var depth = Depth()
  (depth.height, depth.bevel, depth.profile) = (height, bevel, profile)
  return Solid(
    Layer(shape, paint: .color(color), projection: .identity.after(Matrix(translation: place))), depth: depth)
}

func box(_ width: Double, _ height: Double) -> Silhouette {
  .roundedRectangle(Size(width: width, height: height), radii: .zero)
}

func disc(radius: Double) -> Silhouette {
  .roundedRectangle(Size(Point(repeating: 2 * radius)), radii: Point(repeating: radius))
}

func frame(_ solids: Solid...) -> DisplayList { frame(solids) }

func frame(_ solids: [Solid]) -> DisplayList {
  var stack = Stack(solids[0])
  for solid in solids.dropFirst() { stack.append(solid) }
  return DisplayList(size: PixelSize(width: 60, height: 40), background: .white, items: [.stack(stack)])
}

extension Model {
  /// The corners of the triangles in its STL file.
  var corners: [[SIMD3<Double>]] {
    stl.withUnsafeBytes { bytes in
      stride(from: 84, to: bytes.count, by: 50).map { start in
        func number(_ index: Int) -> Double {
          Double(bytes.loadUnaligned(fromByteOffset: start + 4 * index, as: Float.self))
        }
        return [3, 6, 9].map { SIMD3(number($0), number($0 + 1), number($0 + 2)) }
      }
    }
  }
}
