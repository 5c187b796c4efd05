import ReliefGraphics
import ReliefSystem

/// A kind of animated file. The command line and the studio list them from `all`.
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
  package static let all: [LoopFormat] = [.gif, .webP, .mp4, .apng]

  /// Its size follows its frames, and its noise soon shows, so the frames go first.
  package static let gif: LoopFormat = LoopFormat(
    suffix: "gif", title: "GIF", summary: "Plays everywhere, in 256 colours", transparency: .onOrOff, highestRate: 50,
    framesFall: 0...0.65,
    quality: { $0.gifTolerance < 7 ? "clean colours" : $0.gifTolerance < 14 ? "a fine grain" : "a coarse grain" },
    writer: { job, frame throws(ReliefError) in try GIFWriter(job.loop, to: job.file, sampling: frame) })

  package static let webP: LoopFormat = LoopFormat(
    suffix: "webp", title: "WebP", summary: "Smaller and smoother, with full transparency", transparency: .full,
    highestRate: 90, longestSide: 16_383, framesFall: 0.2...0.8,
    quality: { "quality \($0.level(from: 90, to: 10)) of 100" },
    writer: { job, _ throws(ReliefError) in
      let quality = job.loop.level(from: 90, to: 10)
      let options = "-c:v libwebp_anim -pix_fmt bgra -quality \(quality) -enc_time_base 1/1000 -loop 0 -f webp"
      return try FFmpegWriter(job, options: options, mend: correctLastWebPDelay)
    })

  /// Its frames cost little, and so go last.
  package static let mp4: LoopFormat = LoopFormat(
    suffix: "mp4", title: "MP4", summary: "The smallest, with no transparency", transparency: .none,
    longestSide: 16_384, framesFall: 0.5...1, quality: { "CRF \($0.level(from: 16, to: 46))" },
    writer: { job, _ throws(ReliefError) in
      // Players take untagged HD video for BT.709, which is not what ffmpeg converts to unless it is told. Since 7.1 it
      // takes the tags from the frames, and ignores them as options of the encoder.
      let filters = [
        "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd+full_chroma_inp", "format=yuv420p",
        "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv",
      ]
      let encoder = "-c:v libx264 -preset veryfast -crf \(job.loop.level(from: 16, to: 46))"
      let options = "-vf \(filters.joined(separator: ",")) \(encoder) -movflags +faststart -f mp4"
      return try FFmpegWriter(job, options: options, needsEvenSides: true)
    })

  package static let apng: LoopFormat = LoopFormat(
    suffix: "apng", title: "APNG", summary: "Lossless, and large", transparency: .full, framesFall: 0...1,
    quality: { _ in "lossless" }, writer: { job, _ throws(ReliefError) in try APNGWriter(job.loop, to: job.file) })
}
