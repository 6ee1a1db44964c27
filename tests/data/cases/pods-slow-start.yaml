# With processes that are quick from the first record, eager pauses least. With these, it pauses most.
topics: [{name: orders, partitions: 96, rate: 3000}]
consumer:
  processing: 6ms
  slow_start: {processing: 12ms, for: 30s}
  commit: after_batch
  config: {client.id: app}
consumers: 24
events: [{at: 601s, deploy: {surge: true, batch: 6, downtime: 20s, gap: 20s}}]
compare:
  - {name: eager}
  - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
  - {name: kip-848, config: {group.protocol: consumer}}
