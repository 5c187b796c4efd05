import ReliefMotion
import ReliefStudio
import ReliefSystem
import ReliefWindow

func openWindow(on subject: Subject, _ options: WindowOptions) throws(ReliefError) {
  if let rate = options.motionRate { MotionManager.shared.updateInterval = 1 / rate }
  if let orientation = options.orientation { MotionManager.shared.orientation = orientation }
  var app = App()
  app.size = subject.size
  app.scale = subject.scale
  app.pose = subject.pose
  app.threads = subject.threads
  app.screenshots = options.screenshots
  app.record = options.record
  app.replay = options.replay
  Interruption.catchSignals()
  try app.run(subject.source, artworkOptions: subject.artworkOptions, background: subject.background)
}
