scenarios:
  crash: &crash
    duration: 100s
    topics: [{name: orders, partitions: 2, rate: 20}]
    consumers: 2
    events: [{at: 38s, kill: c2}]
    compare: [{name: auto-commit}]
  styles:
    <<: *crash
    compare:
      - {name: auto-commit}
      - {name: other-threads, commit: hand_off, threads: 1, processing: 150ms}
  idempotent:
    <<: *crash
    compare: [{name: plain}, {name: idempotent, idempotent: true}]
  failing:
    duration: 80s
    topics: [{name: orders, partitions: 2, rate: 20}]
    consumers: 2
    events: [{at: 30s, poison: {topic: orders, partition: 0, fails: true}}]
    compare:
      - {name: dead-letter, on_failure: {retries: 3, backoff: 5s, then: dead_letter}}
      - {name: swallow, on_failure: {then: swallow}}
steps:
  - {id: bookmark, scenario: crash, until: 34s, graph: lag}
  - {id: predict, until: 34s, graph: lag, choices: 3, answer: b}
  - id: duplicates
    graph: lag
    at: 70s
    point: records
    figures: {duplicates: [auto-commit, duplicates], lost: [auto-commit, lost]}
    claims: [duplicates > 1, lost = 0]
  - id: loss
    scenario: styles
    at: 30s
    variant: other-threads
    point: records
    figures: {lost: [other-threads, lost]}
    claims: [lost > 0]
  - id: retries
    scenario: failing
    graph: lag
    at: 30s
    point: records
    figures: {lag: [dead-letter, peak_lag], calm: [swallow, peak_lag]}
    claims: [dead-letter/dead_lettered = 1, swallow/lost = 1, lag > calm]
  - id: idempotent
    scenario: idempotent
    at: 70s
    variant: idempotent
    point: records
    figures: {duplicates: [idempotent, duplicates], rejected: [idempotent, rejected_repeats]}
    claims: [duplicates > 0, rejected = duplicates]
  - {id: outbox, at: 70s, variant: idempotent}
  - id: play
    scenario: crash
    at: 25s
    graph: lag
    shows: [duplicates]
    tasks: [{id: drag}, {id: each, full_page: true}]
