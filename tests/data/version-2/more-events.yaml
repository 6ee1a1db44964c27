version: 2
topics: [{name: orders, partitions: 6, rate: 60}]
consumers: 3
events: [{at: 30s, add: c4}]
compare: [{name: calm}, {name: crash, more_events: [{at: 60s, kill: c1}]}]
