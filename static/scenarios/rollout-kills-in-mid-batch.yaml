# A full batch is 500 records at 100 ms, or 50 s, and Kubernetes waits 30 s by default.
# Expected: some old pods are killed before they commit, their records are repeated, and their
# partitions wait out the session. A longer grace period or a smaller batch ends all three.
version: 2
title: A rollout outruns its grace period
duration: 8m
topics:
  - {name: orders, partitions: 8, rate: 39, backlog: 4000}
consumer: {processing: 100ms, commit: after_batch}
pods: {replicas: 4, startup: 20s}
events:
  - {at: 1m, rollout: {}}
compare:
  - {name: grace 30 s}
  - {name: grace 60 s, pods: {grace: 60s}}
  - {name: 100 a poll, config: {max.poll.records: 100}}
