// The pointer and the device's tilt, shared by all elements. It listens only while one of them is active.

export const motion = {
  /** @type {Point | null} In the viewport. */
  pointer: null,
  /** Since the first reading. */
  tilt: { roll: 0, pitch: 0 },
};

/** @type {Set<() => void>} */
const watchers = new Set();
/** @type {DOMMatrix | null} */
let zero = null;
let zeroAngle = 0;
let hasAsked = false;

function notify() {
  for (const watcher of watchers) watcher();
}

/** @param {{clientX: number, clientY: number} | null | undefined} place */
function point(place) {
  motion.pointer = place ? [place.clientX, place.clientY] : null;
  notify();
}

/** @param {DeviceOrientationEvent} event */
function orient({ alpha, beta, gamma }) {
  if (beta === null || gamma === null) return;
  // The angles jump when a phone is held upright, but their matrix does not.
  const now = new DOMMatrix().rotate(0, 0, alpha || 0).rotate(beta, 0, 0).rotate(0, gamma, 0);
  // On an iPad only the older of these two is measured from the sensor's own top.
  const degrees = window.orientation === undefined ? (screen.orientation || {}).angle || 0 : window.orientation;
  if (!zero || degrees !== zeroAngle) zero = now;
  zeroAngle = degrees;
  // Where the screen now faces, in the axes that it had at zero.
  const turn = new DOMMatrix().rotate(0, 0, degrees).multiply(zero.inverse()).multiply(now);
  const { m31: right, m32: up, m33: out } = turn;
  const roll = Math.atan2(right, Math.hypot(up, out));
  const pitch = Math.atan2(-up, out);
  // Someone who has turned round or lain down takes the zero along.
  if (out < 0.3) zero = zero.rotate(0, 0, -degrees).rotateAxisAngle(-up, right, 0, 2).rotate(0, 0, degrees);
  // A phone that lies still reports noise, which must not keep the page drawing.
  if (Math.hypot(roll - motion.tilt.roll, pitch - motion.tilt.pitch) < 0.003) return;
  motion.tilt = { roll, pitch };
  notify();
}

/** @type {{[Name in keyof WindowEventMap]?: (event: WindowEventMap[Name]) => void}} */
const listeners = {
  pointermove: point,
  pointerout: (event) => event.relatedTarget || event.pointerType === "touch" || point(null),
  pointerdown: point,
  pointerup: (event) => event.pointerType === "touch" && point(null),
  // Unlike pointer events, these go on while the page scrolls.
  touchmove: (event) => point(event.touches[0]),
  touchend: (event) => point(event.touches[0]),
  touchcancel: () => point(null),
  scroll: notify,
  resize: notify,
  deviceorientation: orient,
};

/**
 * Starts or stops telling `watcher` of changes.
 * @param {() => void} watcher
 * @param {boolean} isActive
 */
export function watchMotion(watcher, isActive) {
  const wasListening = watchers.size > 0;
  if (isActive) watchers.add(watcher);
  else watchers.delete(watcher);
  if (wasListening === watchers.size > 0) return;
  for (const [name, listener] of /** @type {[string, EventListener][]} */ (Object.entries(listeners))) {
    if (isActive) window.addEventListener(name, listener, { capture: true, passive: true });
    else window.removeEventListener(name, listener, { capture: true });
  }
  zero = null;
  motion.pointer = null;
  motion.tilt = { roll: 0, pitch: 0 };
}

/** iOS gives no orientation until it is asked from a tap. */
export function askForOrientation() {
  const sensor = /** @type {{requestPermission?: () => Promise<string>}} */ (window.DeviceOrientationEvent || {});
  if (hasAsked || !sensor.requestPermission) return;
  hasAsked = true;
  sensor.requestPermission().catch(() => (hasAsked = false));
}
