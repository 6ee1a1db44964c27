scenarios:
  apps:
    duration: 60s
    topics: &topics [{name: orders, partitions: 4, rate: 20}]
    consumers:
      - {name: billing, config: {group.id: billing}}
      - {name: shipping, config: {group.id: shipping}}
    compare: [{name: own-ids}]
  copied:
    duration: 60s
    topics: *topics
    consumers: [billing, shipping]
    consumer: {config: {group.id: billing}}
    compare: [{name: one-id}]
  newcomer:
    duration: 60s
    new_group: true
    warmup: 0s
    topics: [{name: orders, partitions: 4, rate: 20, backlog: 1000}]
    consumers: 1
    compare: [{name: latest}, {name: earliest, config: {auto.offset.reset: earliest}}]
  reset:
    duration: 90s
    topics: [{name: orders, partitions: 2, rate: 20}]
    consumers: 1
    events:
      - {at: 25s, reset_offsets: {shift_by: -100}}
      - {at: 40s, stop: c1}
      - {at: 52s, reset_offsets: {shift_by: -100}}
      - {at: 60s, start: c1}
    compare: [{name: billing}]
steps:
  - id: apart
    scenario: apps
    at: 30s
    claims: [own-ids/processed_by/billing > 1190, own-ids/processed_by/shipping > 1190]
  - {id: predict, at: 30s, choices: 3, answer: c}
  - id: shared
    scenario: copied
    graph: lag
    at: 30s
    figures: {holds: [one-id, holds, billing]}
    claims: [holds = 2, one-id/holds/shipping = holds, one-id/duplicates = 0]
  - id: latest
    scenario: newcomer
    at: 0s
    point: records
    figures: {skipped: [latest, skipped], none: [earliest, skipped]}
    claims: [skipped > 1000, none = 0]
  - id: reset
    scenario: reset
    at: 45s
    describe: [45s]
    figures: {again: [billing, duplicates]}
    claims: [billing/refused_resets = 1, again = 200]
  - id: play
    at: 55s
    shows: [duplicates]
    tasks: [{id: earliest, full_page: true}, {id: latest, full_page: true}, {id: late}]
