# The new pod shares no assignor with the group, so it dies before it is ready and no old pod is
# stopped. Its restarts wait 0, 10, 20, 40, 80, 160 and then 300 s.
# transcript of: pods
duration: 18m
topics: [{name: orders, partitions: 8, rate: 40}]
consumer: {config: {partition.assignment.strategy: cooperative-sticky}}
pods: {replicas: 3}
events: [{at: 10s, rollout: {config: {partition.assignment.strategy: range}}}]
