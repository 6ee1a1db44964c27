// Reads a JSON list of applications, each one file of JavaScript that runs a KafkaJS consumer, and
// prints the settings that take effect in each, by the Java client's names.

const fs = require("node:fs");
const vm = require("node:vm");

/** @type {(path: string) => any} KafkaJS has no types for its inner parts. */
const inner = (path) => require(`kafkajs/src/${path}`);

// KafkaJS does not tell its settings. They are read from the object that would join the group, and
// the two steps that need a broker are left out.
/** @type {any} */
let runner;
inner("cluster").prototype.addMultipleTargetTopics = async () => {};
inner("consumer/runner").prototype.start = async function () {
  runner = this;
};

/**
 * @param {string} program
 * @returns {Promise<Record<string, string>>}
 */
async function start(program) {
  runner = undefined;
  await vm.runInThisContext(`async (require) => {${program}\n}`)(require);
  const group = runner.consumerGroup;
  const { brokerPool, connectionPoolBuilder } = group.cluster;
  /** @type {{name: string}[]} */
  const assigners = group.assigners;
  const settings = {
    "partition.assignment.strategy": assigners.map(({ name }) => name.replace("Assigner", "")),
    "session.timeout.ms": group.sessionTimeout,
    "heartbeat.interval.ms": runner.heartbeatInterval,
    "max.poll.interval.ms": group.rebalanceTimeout,
    "enable.auto.commit": runner.autoCommit,
    "auto.commit.interval.ms": group.autoCommitInterval,
    "auto.offset.reset": group.topicConfigurations.orders.fromBeginning ? "earliest" : "latest",
    "metadata.max.age.ms": brokerPool.metadataMaxAge,
    "max.partition.fetch.bytes": group.maxBytesPerPartition,
    "group.id": group.groupId,
    "client.id": (await connectionPoolBuilder.build()).clientId,
  };
  return Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, `${value}`]));
}

async function main() {
  process.env.KAFKAJS_LOG_LEVEL = "nothing";
  const answers = [];
  for (const { files } of JSON.parse(fs.readFileSync(0, "utf8"))) {
    const [program] = Object.values(files);
    answers.push(await start(program).catch((refusal) => ({ refused: `${refusal}` })));
  }
  console.log(JSON.stringify(answers));
}

main();
