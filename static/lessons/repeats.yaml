scenarios:
  clean: &clean
    duration: 130s
    topics: [{name: orders, partitions: 6, rate: 54}]
    consumer: {processing: 50ms, config: {max.poll.records: 20}}
    consumers: 3
    events: [{at: 20s, deploy: {downtime: 15s, gap: 15s}}]
    compare: [&eager {name: eager, config: {partition.assignment.strategy: range}}]
  killed:
    <<: *clean
    compare:
      - {<<: *eager, name: killed, events: [{at: 20s, deploy: {downtime: 15s, gap: 15s, how: kill}}]}
      - {<<: *eager, name: stopped}
  cooperative:
    <<: *clean
    compare:
      - &cooperative {name: cooperative, config: {partition.assignment.strategy: cooperative-sticky}}
      - *eager
  cured:
    <<: *clean
    compare: [{<<: *cooperative, name: commit-on-revoke, commit_on_revoke: true}, *cooperative]
steps:
  - id: clean
    scenario: clean
    at: 25s
    figures: {duplicates: [eager, duplicates]}
    claims: [duplicates = 0, eager/moved > 0]
  - id: killed
    scenario: killed
    at: 20s
    point: records
    figures: {duplicates: [killed, duplicates]}
    claims: [duplicates > 1, killed/lost = 0]
  - {id: predict, scenario: cooperative, until: 19s, choices: 3, answer: c}
  - id: hand-over
    at: 20s
    point: records
    figures: {duplicates: [cooperative, duplicates], eager: [eager, duplicates]}
    claims: [duplicates > 1, eager = 0, cooperative/evictions = 0, cooperative/first_mark_ms > 35s]
  - id: cure
    scenario: cured
    at: 20s
    figures: {duplicates: [commit-on-revoke, duplicates], before: [cooperative, duplicates]}
    claims: [duplicates = 0, before > 0]
  - {id: play, at: 118s, tasks: [{id: kill}, {id: idempotent, full_page: true}]}
