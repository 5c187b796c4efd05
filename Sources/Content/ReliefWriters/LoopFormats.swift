import ReliefGraphics
import ReliefSystem

/// A kind of animated file.
package struct LoopFormat: Sendable {
  package enum Transparency: Sendable {
    case full, onOrOff, none
  }

  package let suffix: String
  package let title: String
  package let summary: String
  package let transparency: Transparency
  /// Players slow down any frame of a GIF or WebP that lasts 10 ms or less, and a GIF counts in tens.
  var highestRate: Double = .infinity
  var longestSide: Int = 65_535
  /// The part of the loss, from 0 to 1, over which the frame rate falls to fit a budget.
  let framesFall: ClosedRange<Double>
  /// In words, for the user.
  let quality: @Sendable (Loop) -> String
  /// It may look at frames before they are appended.
  let writer: @Sendable (LoopJob, _ frame: (Int) throws(ReliefError) -> Picture) throws(ReliefError) -> any LoopWriter
}

extension LoopFormat {
  /// Its size follows its frames, and its noise soon shows, so the frames go first.
  package static let gif: LoopFormat = LoopFormat(
    suffix: "gif", title: "GIF", summary: "Plays everywhere, in 256 colours", transparency: .onOrOff, highestRate: 50,
    framesFall: 0...0.65,
    quality: { $0.gifTolerance < 7 ? "clean colours" : $0.gifTolerance < 14 ? "a little grainy" : "grainy" },
    writer: { job, frame throws(ReliefError) in try GIFWriter(job.loop, to: job.file, sampling: frame) })

  package static let webP: LoopFormat = LoopFormat(
    suffix: "webp", title: "WebP", summary: "All colours and full transparency, for browsers", transparency: .full,
    highestRate: 90, longestSide: 16_383, framesFall: 0.3...1, quality: { "quality \($0.webPQuality) of 100" },
    writer: { job, _ throws(ReliefError) in try WebPWriter(job) })

  /// A video's frames cost little, and so go last.
  package static let mp4: LoopFormat = LoopFormat(
    suffix: "mp4", title: "MP4", summary: "A small video, with no transparency", transparency: .none,
    longestSide: 16_384, framesFall: 0.5...1, quality: { "CRF \($0.level(from: 16, to: 46))" },
    writer: { job, _ throws(ReliefError) in
      let options = "-c:v libx264 -preset veryfast -crf \(job.loop.level(from: 16, to: 46)) -movflags +faststart -f mp4"
      return try FFmpegWriter(job, pixels: "yuv420p", options: options, needsEvenSides: true)
    })

  package static let webM: LoopFormat = LoopFormat(
    suffix: "webm", title: "WebM", summary: "A small video with full transparency, for streams and sites",
    transparency: .full, longestSide: 16_384, framesFall: 0.5...1, quality: { "CRF \($0.level(from: 24, to: 56))" },
    writer: { job, _ throws(ReliefError) in
      let options = "-c:v libvpx-vp9 -cpu-used 4 -row-mt 1 -b:v 0 -crf \(job.loop.level(from: 24, to: 56)) -f webm"
      return try FFmpegWriter(job, pixels: job.loop.hasAlpha ? "yuva420p" : "yuv420p", options: options)
    })

  package static let mov: LoopFormat = LoopFormat(
    suffix: "mov", title: "MOV", summary: "ProRes 4444 with full transparency, for video editors", transparency: .full,
    longestSide: 16_384, framesFall: 0.3...1, quality: { "quantiser \($0.level(from: 4, to: 28))" },
    writer: { job, _ throws(ReliefError) in
      let encoder = "-c:v prores_ks -profile:v 4444 -alpha_bits 16 -qscale:v \(job.loop.level(from: 4, to: 28))"
      return try FFmpegWriter(job, pixels: "yuva444p10le", options: encoder + " -f mov")
    })

  package static let apng: LoopFormat = LoopFormat(
    suffix: "apng", title: "APNG", summary: "Lossless, and large", transparency: .full, framesFall: 0...1,
    quality: { _ in "lossless" }, writer: { job, _ throws(ReliefError) in try APNGWriter(job.loop, to: job.file) })
}
