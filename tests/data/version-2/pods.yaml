version: 2
broker: {group.consumer.migration.policy: upgrade}
topics: [{name: orders, partitions: 12, rate: 120}]
consumer: {slow_start: {processing: 12ms, for: 30s}}
pods:
  replicas: 4
  kind: deployment
  consumers_each: 3
  startup: 20s
  grace: 30s
  max_surge: 25%
  max_unavailable: 1
  liveness: {no_poll_for: 90s}
  autoscale: {min: 2, max: 4, lag_threshold: 1000, scale_down_window: 5m}
assumed: [pods.startup]
expect: {restarts: 1, peak_pods: 6, pod_seconds: 9000}
events:
  - {at: 1m, kill: pod-2}
  - {at: 2m, rollout: {config: {group.protocol: consumer}}}
  - {at: 5m, scale: 3}
compare:
  - {name: as it is}
  - {name: patient, pods: {grace: 2m}}
