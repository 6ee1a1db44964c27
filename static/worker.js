// Runs jobs in the background, and posts their replies as bytes: or null if the engine fails, and
// false if it cannot be fetched. For an experiment it starts a few more workers like itself, which
// end when it does.

// Each worker holds a whole run in memory, so more would cost a small device too much.
const MOST_PLAYERS = 4;

/** @type {{ job: Uint8Array, resolve: (reply: Uint8Array) => void }[]} */
const waiting = [];
/** @type {Worker[]} */
const idle = [];
/**
 * In a single file, the addresses of the engine. Such a worker starts no others.
 * @type {{ glue: string, wasm: string } | undefined}
 */
const engineFiles = Reflect.get(self, "carried");
let unstarted = engineFiles ? 0 : Math.min(navigator.hardwareConcurrency || 1, MOST_PLAYERS);

function fail() {
  self.postMessage(null);
}

function startPlayer() {
  unstarted -= 1;
  return new Worker(self.location.href, { type: "module" });
}

function deal() {
  if (idle.length + unstarted === 0) return;
  const next = waiting.shift();
  if (!next) return;
  const player = idle.pop() ?? startPlayer();
  player.onerror = fail;
  player.onmessage = ({ data: reply }) => {
    if (!reply) return self.postMessage(reply);
    idle.push(player);
    deal();
    next.resolve(reply);
  };
  player.postMessage(next.job);
}

/**
 * The one reply to one run of an experiment.
 * @param {Uint8Array} job
 * @returns {Promise<Uint8Array>}
 */
function play(job) {
  return new Promise((resolve) => {
    waiting.push({ job, resolve });
    deal();
  });
}

/** @param {MessageEvent<Uint8Array | [options: Uint8Array, files: File[]]>} message */
self.onmessage = async ({ data: job }) => {
  /** @param {Uint8Array<ArrayBuffer>} bytes */
  const reply = (bytes) => self.postMessage(bytes, { transfer: [bytes.buffer] });
  let engine;
  try {
    engine = await import(engineFiles?.glue ?? new URL("groupscope-worker.js", self.location.href).href);
    await engine.default(engineFiles && { module_or_path: engineFiles.wasm });
  } catch {
    return self.postMessage(false);
  }
  try {
    if (Array.isArray(job)) return engine.read_logs(...job, reply);
    // In some browsers a worker cannot start another.
    engine.perform(job, reply, unstarted > 1 && "Worker" in self ? play : undefined);
  } catch {
    fail();
  }
};
