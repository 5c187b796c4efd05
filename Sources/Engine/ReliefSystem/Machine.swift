internal import CMalloc
import Glibc

/// The computer, and this run of the program on it.
package enum Machine {
  package static var processorCount: Int { sysconf(Int32(_SC_NPROCESSORS_ONLN)) }
  package static var processID: Int { Int(getpid()) }

  /// With a heap for each thread, what one bake has freed is of no use to the next, which wastes up to 70 MB.
  package static func useOneHeap() {
    mallopt(M_ARENA_MAX, 1)
  }

  /// Large pages take a fraction of the faults to fill, and of the lookups to read row after row.
  package static func preferLargePages(for memory: UnsafeMutableRawPointer, bytes: Int) {
    let firstPage = UnsafeMutableRawPointer(bitPattern: (Int(bitPattern: memory) + 4095) & ~4095)
    if bytes >= 3 << 20 { madvise(firstPage, bytes - 4096, MADV_HUGEPAGE) }
  }
}
