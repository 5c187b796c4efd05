// What the user does, apart from any window. A key or a pad's button becomes a `Command`. Once a frame
// `MotionSources` polls the gamepads and a replay, to feed the motion manager.
