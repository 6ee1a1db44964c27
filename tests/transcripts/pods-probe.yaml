# One of a pod's two consumers hangs. The probe fails 20 s after its last poll, and the whole pod
# is restarted. The later crash follows ten healthy minutes, so it too is restarted at once.
# transcript of: pods
duration: 14m
topics: [{name: orders, partitions: 8, rate: 40}]
pods: {replicas: 2, consumers_each: 2, liveness: {no_poll_for: 20s}}
events:
  - {at: 10s, stall: {consumer: pod-2.1, for: 10m}}
  - {at: 12m, kill: pod-2}
  - {at: 13m, kill: pod-2}
