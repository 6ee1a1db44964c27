# The batch ends at 50 s. SIGTERM at 5 s is followed by SIGKILL at 35 s, or by a clean exit.
duration: 2m
topics: [{name: orders, partitions: 2, backlog: 5000}]
consumer: {processing: 100ms, commit: after_batch}
pods: {replicas: 2}
events: [{at: 5s, scale: 1}]
compare: [{name: 30 s}, {name: 60 s, pods: {grace: 60s}}]
