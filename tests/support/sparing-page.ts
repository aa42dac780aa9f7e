// Frames and sound are a large part of what a page costs, and most tests watch neither. These run in the page.

/** Draws a few frames a second, and one more for each input. */
export function drawSeldom() {
  const FRAME_MS = 100;
  const requestFrame = requestAnimationFrame;
  const waiting = new Map();
  let requests = 0;
  let timer: number | undefined;
  function draw(time) {
    for (const id of [...waiting.keys()]) {
      const callback = waiting.get(id);
      if (waiting.delete(id)) callback(time);
    }
  }
  function drawSoon() {
    clearTimeout(timer);
    timer = undefined;
    requestFrame(draw);
  }
  window.requestAnimationFrame = (callback) => {
    waiting.set(++requests, callback);
    timer ??= setTimeout(drawSoon, FRAME_MS);
    return requests;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  for (const type of ['keydown', 'keyup', 'pointerdown', 'pointerup', 'hurry']) addEventListener(type, drawSoon, true);
}

/** As a browser that never lets the page make a sound, and with no thread that prepares any. */
export function staySilent() {
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      void this.suspend();
    }
    get state() {
      return 'suspended';
    }
    async resume() {}
  };
  window.Worker = new Proxy(Worker, {
    construct: (Real, [url, options]) => (/sounds|music/.test(url) ? { postMessage() {} } : new Real(url, options)),
  });
}
