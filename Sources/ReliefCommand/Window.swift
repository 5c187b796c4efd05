import ReliefSystem

func openWindow(on subject: Subject, _ options: WindowOptions) throws(ReliefError) {
  throw ReliefError("this build has no window", fix: "Use \"relief render\".")
}
