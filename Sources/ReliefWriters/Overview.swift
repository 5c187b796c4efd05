// ReliefWriters turns pixels into files. PNG and APNG are written here, band by band or frame by frame, so that memory
// stays small. GIF, WebP and MP4 frames are streamed to ffmpeg. Every file appears whole or not at all.
