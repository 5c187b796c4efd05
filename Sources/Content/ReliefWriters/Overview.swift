// ReliefWriters turns pixels into files. APNG and GIF are written here, frame by frame, and JPEG and WebP by their
// libraries. The frames of a video are streamed to ffmpeg. Every file appears whole or not at all.
