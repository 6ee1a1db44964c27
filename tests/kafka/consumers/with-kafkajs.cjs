// A consumer on KafkaJS, with `eachMessage`. Commands and reports are those of ConsumerMain.java.

const { writeSync } = require("node:fs");
const { createInterface } = require("node:readline");
const { setTimeout: sleep } = require("node:timers/promises");
const { Kafka, logLevel } = require("kafkajs");
const { version } = require("kafkajs/package.json");

const PROBE_PERIOD_MS = 25;
/** How a plan writes a timer that is off. */
const NEVER_MS = 2 ** 31 - 1;
const GROUP_REQUEST = /^(Request|Response) (Heartbeat|JoinGroup|SyncGroup|OffsetCommit)/;

const nowUs = () => Number(process.hrtime.bigint() / 1000n);

class Application {
  /**
   * @param {string} seat
   * @param {Map<string, string>} settings under the Java client's names
   */
  constructor(seat, settings) {
    this.seat = seat;
    this.settings = settings;
    this.processingUs = this.number("application.processing_us") ?? 0;
    this.abandoned = new AbortController();
    /** @type {string[] | null} */
    this.held = null;
    /** @type {Promise<void> | null} */
    this.stopping = null;
    this.hasExited = false;
    this.consumer = new Kafka({
      clientId: settings.get("client.id"),
      brokers: [String(settings.get("bootstrap.servers"))],
      logLevel: logLevel.DEBUG,
      logCreator: () => (entry) => this.log(entry),
    }).consumer({
      groupId: String(settings.get("group.id")),
      sessionTimeout: this.number("session.timeout.ms"),
      heartbeatInterval: this.number("heartbeat.interval.ms"),
      rebalanceTimeout: this.number("max.poll.interval.ms"),
      maxBytesPerPartition: this.number("max.partition.fetch.bytes"),
      metadataMaxAge: this.number("metadata.max.age.ms"),
    });
  }

  /** @param {string} name */
  number(name) {
    return this.settings.has(name) ? Number(this.settings.get(name)) : undefined;
  }

  /**
   * Writes one line at once, so that a kill loses nothing.
   * @param {string} event
   */
  report(event) {
    writeSync(1, `${nowUs()} ${this.seat} ${event}\n`);
  }

  async run() {
    const { consumer } = this;
    this.report(`library kafkajs ${version}`);
    this.probeLateness();
    consumer.on(consumer.events.GROUP_JOIN, ({ payload }) => this.hold(payload.memberAssignment));
    consumer.on(consumer.events.REBALANCING, () => this.release("revoked"));
    consumer.on(consumer.events.STOP, () => this.release("revoked"));
    await consumer.connect();
    await consumer.subscribe({
      topics: String(this.settings.get("application.topics")).split(","),
      fromBeginning: this.settings.get("auto.offset.reset") === "earliest",
    });
    const commitIntervalMs = this.number("auto.commit.interval.ms");
    await consumer.run({
      autoCommitInterval: commitIntervalMs === NEVER_MS ? null : commitIntervalMs,
      eachMessage: (payload) => this.handle(payload),
    });
  }

  /** @param {import("kafkajs").EachMessagePayload} payload */
  async handle({ topic, partition, message }) {
    const place = `${topic}-${partition} ${message.offset}`;
    this.report(`handed ${place} 1`);
    this.report("batch 1");
    if (this.processingUs > 0) {
      // The sleep fails only when the take is over.
      await sleep(this.processingUs / 1000, null, { signal: this.abandoned.signal }).catch(
        () => {},
      );
    }
    this.report(`record ${place}`);
    this.report("batch-end");
  }

  stop() {
    this.stopping ??= this.consumer.disconnect().then(() => {
      this.hasExited = true;
      this.report("exited closed");
    });
  }

  /**
   * KafkaJS has no rebalance callbacks. The moments at which it takes up its partitions and gives
   * them up are reported as callbacks that take no time.
   * @param {Record<string, number[]>} assignment
   */
  hold(assignment) {
    this.held = Object.entries(assignment)
      .flatMap(([topic, numbers]) => numbers.map((number) => `${topic}-${number}`))
      .sort();
    this.report(["assigned", ...this.held].join(" "));
    this.report("callback-end");
  }

  /** @param {"revoked" | "lost"} kind */
  release(kind) {
    if (this.held?.length) {
      this.report([kind, ...this.held].join(" "));
      this.report("callback-end");
    }
    this.held = null;
  }

  /** @param {import("kafkajs").LogEntry} entry */
  log({ namespace, level, label, log }) {
    const { message, error, data } = log;
    if (level < logLevel.DEBUG && process.env.KEEP_LOGS) {
      // As KafkaJS's own logger prints it.
      const line = { level: label, ...log, message: `[${namespace}] ${message}` };
      this.report(`printed ${JSON.stringify(line)}`);
    }
    // An error is logged twice, the second time for debugging.
    if (level < logLevel.DEBUG || (GROUP_REQUEST.test(message) && !error)) {
      const { generationId, groupProtocol, memberId } = data ?? {};
      const details = JSON.stringify({ error, memberId, generationId, groupProtocol });
      this.report(`log ${message} ${details}`);
    }
    // No event tells of this way to rejoin.
    if (message.startsWith("The coordinator is not aware of this member, re-joining")) {
      this.release("lost");
    }
  }

  async probeLateness() {
    while (!this.hasExited) {
      const dueUs = nowUs() + PROBE_PERIOD_MS * 1000;
      await sleep(PROBE_PERIOD_MS);
      const lateUs = nowUs() - dueUs;
      if (lateUs >= 1000) this.report(`late ${lateUs}`);
    }
  }
}

/** @type {Map<string, Application>} */
const applications = new Map();

/** @param {string} line */
function obey(line) {
  const [seat, command, ...words] = line.split("\t");
  if (command === "start") {
    const settings = new Map();
    for (const pair of words) {
      settings.set(pair.slice(0, pair.indexOf("=")), pair.slice(pair.indexOf("=") + 1));
    }
    applications.set(seat, new Application(seat, settings));
  }
  const application = applications.get(seat);
  if (!application) throw new Error(`no such consumer: ${line}`);
  switch (command) {
    case "start":
      application.run();
      break;
    case "pace":
      application.processingUs = Number(words[0]);
      break;
    case "abandon":
      application.abandoned.abort();
      application.stop();
      break;
    case "stop":
      application.stop();
      break;
    default:
      throw new Error(`unknown command: ${line}`);
  }
}

createInterface({ input: process.stdin })
  .on("line", obey)
  .on("close", () => process.exit(0));
