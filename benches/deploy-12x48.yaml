version: 1
title: Rolling deploy of 12 consumers on 48 partitions
duration: 10m
topics:
  - {name: orders, partitions: 48, rate: 2400}
consumer:
  processing: 2ms
  on_assign: 200ms
  config: {client.id: orders-app}
consumers: 12
events:
  - {at: 60s, stop: c1}
  - {at: 80s, start: c1}
  - {at: 95s, stop: c2}
  - {at: 115s, start: c2}
  - {at: 130s, stop: c3}
  - {at: 150s, start: c3}
  - {at: 165s, stop: c4}
  - {at: 185s, start: c4}
  - {at: 200s, stop: c5}
  - {at: 220s, start: c5}
  - {at: 235s, stop: c6}
  - {at: 255s, start: c6}
  - {at: 270s, stop: c7}
  - {at: 290s, start: c7}
  - {at: 305s, stop: c8}
  - {at: 325s, start: c8}
  - {at: 340s, stop: c9}
  - {at: 360s, start: c9}
  - {at: 375s, stop: c10}
  - {at: 395s, start: c10}
  - {at: 410s, stop: c11}
  - {at: 430s, start: c11}
  - {at: 445s, stop: c12}
  - {at: 465s, start: c12}
compare:
  - {name: eager, config: {partition.assignment.strategy: range}}
  - {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
