// Takes over a page's clock and timers, so that a test can stop them and move them on.
// The setting is kept in sessionStorage, where the tab's next page finds it.
(() => {
  if (location.protocol !== "http:") return;
  const real = { now: Date.now, setInterval: setInterval.bind(window), fetch: fetch.bind(window), json: Response.prototype.json };
  const setting = () => JSON.parse(sessionStorage.clock ?? '{"ahead":0,"stoppedAt":null}');
  const timers = new Map();
  let lastId = 0;
  let requests = 0;

  Date.now = () => (setting().stoppedAt ?? real.now()) + setting().ahead;
  const add = (action, delay, repeats) => {
    timers.set(++lastId, { action, delay, repeats, due: Date.now() + delay });
    return lastId;
  };
  window.setTimeout = (action, delay = 0) => add(action, delay, false);
  window.setInterval = (action, delay) => add(action, delay, true);
  window.clearTimeout = window.clearInterval = (id) => timers.delete(id);

  // A request is under way until its body has been read.
  window.fetch = (...args) => {
    requests++;
    return real.fetch(...args).catch((error) => {
      requests--;
      throw error;
    });
  };
  Response.prototype.json = function json() {
    return real.json.call(this).finally(() => requests--);
  };

  function fire() {
    const now = Date.now();
    for (const [id, timer] of [...timers].sort(([, a], [, b]) => a.due - b.due)) {
      if (timer.due > now || !timers.has(id)) continue;
      if (timer.repeats) timer.due = now + timer.delay;
      else timers.delete(id);
      timer.action();
    }
  }
  real.setInterval(fire, 25);

  const nextTask = () => new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });

  window.clock = {
    running: false,
    stop() {
      sessionStorage.clock = JSON.stringify({ ...setting(), stoppedAt: real.now() });
    },
    skip(milliseconds) {
      sessionStorage.clock = JSON.stringify({ ...setting(), ahead: setting().ahead + milliseconds });
      fire();
    },
    async run(milliseconds, awaitReplies) {
      this.running = true;
      for (let left = milliseconds; left > 0; left -= 50) {
        this.skip(Math.min(left, 50));
        do await nextTask();
        while (awaitReplies && requests > 0);
      }
      this.running = false;
    },
  };
})();
