version: 1
title: A crash in a batch, under four ways to commit
duration: 30s
topics:
  - {name: orders, partitions: 6, rate: 24, backlog: 3000, record_size: 100}
consumer:
  processing: 70ms
  config: {session.timeout.ms: 7000, max.poll.records: 40}
consumers: 3
events:
  - {at: 13500ms, kill: c2}
compare:
  - {name: after-batch, commit: after_batch}
  - {name: after-record, commit: after_record}
  - {name: before-processing, commit: before_processing}
  - {name: on-revoke, commit_on_revoke: true, config: {partition.assignment.strategy: cooperative-sticky}}
