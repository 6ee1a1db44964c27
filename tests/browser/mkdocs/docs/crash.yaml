duration: 2m
topics: [{name: from-a-file, partitions: 3, rate: 30}]
consumers: 3
events: [{at: 40s, kill: c2}]
