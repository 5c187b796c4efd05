// Turns input into the pose that views follow. It knows nothing of SDL.
//
// Fusion/ estimates which way is up from gyro and accelerometer samples. Inputs/ turns a sensor or a stick into a pose.
// Manager/ follows the input last moved on purpose, and smooths its pose. Recording/ reads and writes samples as CSV.
