// ReliefWriters turns pixels into files. PNG, APNG and GIF are written here, band by band or frame by frame, so that
// memory stays small. WebP and MP4 frames are streamed to ffmpeg. Every file appears whole or not at all.
