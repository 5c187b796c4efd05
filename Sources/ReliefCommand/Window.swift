import ReliefDesktop
import ReliefMotion
import ReliefSystem

func openWindow(on subject: Subject, _ options: WindowOptions) throws(ReliefError) {
  if let rate = options.motionRate { MotionManager.shared.updateInterval = 1 / rate }
  if let orientation = options.orientation { MotionManager.shared.orientation = orientation }
  var app = App()
  (app.size, app.scale, app.pose, app.threads) = (subject.size, subject.scale, subject.pose, subject.threads)
  (app.screenshots, app.record, app.replay) = (options.screenshots, options.record, options.replay)
  Interruption.catchSignals()
  try app.run(subject.source, artworkOptions: subject.artworkOptions, background: subject.background)
}
