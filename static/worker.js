// Runs one job in the background, and posts its replies as bytes, or null if the engine fails.

/** @param {MessageEvent<Uint8Array>} message */
self.onmessage = async ({ data: job }) => {
  /** @param {Uint8Array<ArrayBuffer>} bytes */
  const reply = (bytes) => self.postMessage(bytes, { transfer: [bytes.buffer] });
  try {
    const engine = await import(new URL("groupscope-worker.js", import.meta.url).href);
    await engine.default();
    engine.perform(job, reply);
  } catch {
    self.postMessage(null);
  }
};
