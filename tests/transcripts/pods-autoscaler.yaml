# Every 15 s it wishes for lag / 1000 pods, and for no more than there are partitions. It goes up
# by doubling or by four, and down only to the highest wish of its window. With a least size of 0,
# the last pod goes after 5 minutes without lag, and one returns within 30 s of the next record.
# transcript of: pods
duration: 15m
topics: [{name: orders, partitions: 8, backlog: 40000}]
consumer: {processing: 20ms, config: {max.poll.records: 50}}
pods: {replicas: 1, autoscale: {max: 20, lag_threshold: 1000, scale_down_window: 1m}}
events: [{at: 13m, rate: {topic: orders, rate: 5}}]
