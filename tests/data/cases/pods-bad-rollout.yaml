# The new pods crash, so the rollout stalls and the old ones go on working.
duration: 10m
topics: [{name: orders, partitions: 12, rate: 120}]
consumer: {config: {partition.assignment.strategy: cooperative-sticky}}
pods: {replicas: 3}
events:
  - {at: 1m, rollout: {config: {partition.assignment.strategy: range}}}
