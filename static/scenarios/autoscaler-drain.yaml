# Batches take 50 s, so each eager rebalance stops the group for up to that long. Expected: the
# autoscaler reaches twelve pods in steps and gives them up as the lag falls, each time with a
# rebalance. Going to twelve at once drains sooner, and costs more pod time.
version: 2
title: An autoscaler meets a backlog
duration: 25m
topics:
  - {name: orders, partitions: 12, rate: 15, backlog: 60000}
consumer: {processing: 100ms, commit: after_batch, on_assign: 2s}
pods: {replicas: 2, startup: 40s, grace: 60s}
compare:
  - name: autoscaled
    pods: {autoscale: {min: 2, max: 12, lag_threshold: 5000, scale_down_window: 1m}}
  - name: twelve at once
    events: [{at: 15s, scale: 12}]
