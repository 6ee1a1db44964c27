# 25% of 4 pods is 1 either way. Surge rounds up and unavailability down. A StatefulSet replaces
# one pod at a time from the highest number, under the same name.
# transcript of: pods
duration: 80s
topics: [{name: orders, partitions: 8, rate: 40}]
pods: {replicas: 4}
events: [{at: 10s, rollout: {}}]
compare:
  - {name: defaults}
  - {name: surge only, pods: {max_unavailable: 0, max_surge: 30%}}
  - {name: statefulset, pods: {kind: statefulset}}
