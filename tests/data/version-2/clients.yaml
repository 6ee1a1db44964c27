version: 2
topics: {name: orders, partitions: 4, rate: 100}
consumers: 2
consumer: {client: librdkafka, per_batch: 4ms}
compare:
  - {name: librdkafka}
  - {name: Quarkus, client: java, commit: after_work, threads: 1}
