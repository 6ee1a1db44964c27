# A day of about 100 pods, whose load rises and falls.
duration: 24h
topics: [{name: orders, partitions: 200, rate: 8000}]
consumer: {processing: 5ms, config: {partition.assignment.strategy: cooperative-sticky}}
pods: {replicas: 100, autoscale: {min: 80, max: 120, lag_threshold: 200}}
events:
  - {at: 6h, rate: {topic: orders, rate: 12000}}
  - {at: 12h, rollout: {}}
  - {at: 18h, rate: {topic: orders, rate: 4000}}
