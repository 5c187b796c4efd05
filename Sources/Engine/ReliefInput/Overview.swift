// What the user does, apart from any window. A key or a pad's button becomes a `Command`. Gamepads and a replay are
// each a `MotionSource`, which `MotionSources` polls once a frame to feed the motion manager.
