# The first KIP-848 member converts the group, and the last to leave converts it back. Where the
# broker's policy forbids the first, the newcomer dies. Where it forbids the second, classic members
# are left in a consumer group, and none of their heartbeats computes a new target.
duration: 70s
topics: [{name: orders, partitions: 6, rate: 30}]
consumers: 2
events:
  - {at: 10s, add: {name: c3, config: {group.protocol: consumer}}}
  - {at: 40s, stop: c3}
compare:
  - {name: bidirectional}
  - {name: upgrade, broker: {group.consumer.migration.policy: upgrade}}
  - {name: disabled, broker: {group.consumer.migration.policy: disabled}}
