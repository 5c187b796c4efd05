internal import CProcessor
import ReliefKernelTypes
import ReliefKernels
import ReliefKernelsAVX2
import ReliefSystem

/// The inner loops, as compiled for one kind of processor.
package struct Kernels: Sendable {
  package let name: String
  let paint: @Sendable (Job, _ nextRow: () -> Int?) -> Void
  let weightedSum:
    @Sendable (
      UnsafeBufferPointer<UnsafePointer<Float>>, UnsafeBufferPointer<Float>, Range<Int>, UnsafeMutablePointer<Float>
    )
      -> Void
  let lightFloor: @Sendable (FloorJob, _ row: Int, UnsafeMutablePointer<UInt16>) -> Void
  let findHorizons: @Sendable (HorizonJob, _ row: Int, UnsafeMutablePointer<UInt32>) -> Void

  package static let portable: Kernels = Kernels(
    name: "portable", paint: ReliefKernels.paint, weightedSum: ReliefKernels.weightedSum,
    lightFloor: ReliefKernels.lightFloor, findHorizons: ReliefKernels.findHorizons)

  private static let avx2: Kernels = Kernels(
    name: "AVX2", paint: ReliefKernelsAVX2.paint, weightedSum: ReliefKernelsAVX2.weightedSum,
    lightFloor: ReliefKernelsAVX2.lightFloor, findHorizons: ReliefKernelsAVX2.findHorizons)

  /// The fastest that this processor can run, unless RELIEF_KERNELS is "portable".
  package static let best: Kernels =
    relief_has_avx2() && environment("RELIEF_KERNELS") != portable.name ? avx2 : portable
}
