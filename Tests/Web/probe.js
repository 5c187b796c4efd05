// Loaded before an export, to count what it does and to wait for it without a clock.

const probe = { draws: 0, requests: 0, contexts: [], listeners: 0, faults: [] };
window.probe = probe;

function spy(owner, name, note) {
  const original = owner[name];
  owner[name] = function (...args) {
    const result = original.apply(this, args);
    note(result, ...args);
    return result;
  };
}

spy(WebGL2RenderingContext.prototype, "drawArrays", () => probe.draws++);
const nextFrame = requestAnimationFrame.bind(window);
spy(window, "requestAnimationFrame", () => probe.requests++);
spy(HTMLCanvasElement.prototype, "getContext", (context, kind) => kind === "webgl2" && probe.contexts.push(context));
spy(window, "addEventListener", (_, name) => name === "deviceorientation" && probe.listeners++);
spy(window, "removeEventListener", (_, name) => name === "deviceorientation" && probe.listeners--);
spy(console, "error", (_, error) => probe.faults.push(`${error}`));
window.addEventListener("error", (event) => probe.faults.push(event.message));
window.addEventListener("unhandledrejection", (event) => probe.faults.push(`${event.reason}`));
window.addEventListener("securitypolicyviolation", (event) => probe.faults.push(event.violatedDirective));

probe.frames = async (count) => {
  for (let i = 0; i < count; i++) await new Promise((resolve) => nextFrame(resolve));
};

/** Waits for some frames in a row in which no element asks for one. */
probe.settle = async () => {
  for (let before = -1; before !== probe.requests; await probe.frames(6)) before = probe.requests;
};

probe.add = async (name, width, height, attributes = {}) => {
  const element = document.body.appendChild(document.createElement(name));
  Object.assign(element.style, { width: `${width}px`, height: `${height}px` });
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  await element.ready;
  return element;
};

probe.picture = (element) => element.shadowRoot.querySelector("canvas").toDataURL().split(",")[1];

probe.turn = (alpha, beta, gamma) =>
  window.dispatchEvent(Object.assign(new Event("deviceorientation"), { alpha, beta, gamma }));
