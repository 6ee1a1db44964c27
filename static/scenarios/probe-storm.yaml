# When the database slows down, a full batch takes 100 s. That is well inside Kafka's poll
# interval, but past the probe's 60 s and the 30 s of grace after it. Expected: with the probe,
# pods are killed before they commit, again and again. Without it the group only lags.
version: 2
title: A liveness probe restarts busy pods
duration: 15m
topics:
  - {name: orders, partitions: 6, rate: 24, weights: [5, 5, 4, 4, 3, 3]}
consumer: {processing: 50ms, commit: after_batch}
pods: {replicas: 3}
events:
  - {at: 1m, slow: {processing: 200ms}}
  - {at: 8m, slow: {processing: 50ms}}
compare:
  - {name: probe, pods: {liveness: {no_poll_for: 60s}}}
  - {name: no probe}
