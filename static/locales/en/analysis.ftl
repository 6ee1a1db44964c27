### Figures, explanations and the labels on a timeline.

## Lengths of time

unit-microseconds = { $amount } µs
unit-milliseconds = { $amount } ms
unit-seconds = { $amount } s
unit-minutes = { $amount } min
unit-minutes-seconds = { $amount } min { $rest } s
unit-hours = { $amount } h
unit-hours-minutes = { $amount } h { $rest } min

## Figures. A suffix follows the figure's value, as in "6 moved".

figure-at-least = ≥ { $value }
figure-rebalances = Rebalances
figure-rebalances-suffix =
    { $count ->
        [one] rebalance
       *[other] rebalances
    }
figure-rebalances-help = Generations that reached Stable or, under KIP-848, target assignments computed.
figure-moved = Partitions moved
figure-moved-suffix = moved
figure-moved-help = Times a partition went to another consumer than the one that held it last.
figure-paused-partition-ms = Paused, in all
figure-paused-partition-ms-suffix = paused
figure-paused-partition-ms-help = Time in which no consumer could work on a partition, summed over all partitions.
figure-longest-pause-ms = Longest pause
figure-longest-pause-ms-suffix = longest pause
figure-longest-pause-ms-help = The longest unbroken pause of one partition.
figure-peak-lag = Peak lag
figure-peak-lag-suffix = peak lag
figure-peak-lag-help = The most records that were ever written but not committed, summed over all partitions.
figure-produced = Produced
figure-produced-suffix = produced
figure-produced-help = Records written, backlog included.
figure-processed = Processed
figure-processed-suffix = processed
figure-processed-help = Distinct records processed at least once.
figure-duplicates = Duplicates
figure-duplicates-suffix =
    { $count ->
        [one] duplicate
       *[other] duplicates
    }
figure-duplicates-help = Times a record was processed after its first.
figure-lost = Lost
figure-lost-suffix = lost
figure-lost-help = Records never processed because a commit ran ahead of them.
figure-skipped = Skipped
figure-skipped-suffix = skipped
figure-skipped-help = Records never processed because an offset reset jumped over them.
figure-remaining = Remaining
figure-remaining-suffix = remaining
figure-remaining-help = Records still to be processed when the run ends.
figure-open-pauses = Still paused at the end
figure-open-pauses-suffix = still paused
figure-open-pauses-help = Partitions whose pause had not ended when the run did.

## What a consumer is doing at the playhead

status-leader = leader · { $doing }
status-not-started = not started yet
status-joining = joining
status-at-barrier = rejoined, waiting for the rest
status-awaiting-assignment = waiting for its assignment
status-consuming =
    { $count ->
        [one] consuming 1 partition
       *[other] consuming { $count } partitions
    }
status-idle = idle: no partitions
status-batch =
    { $count ->
        [one] processing 1 record
       *[other] processing a batch of { $count }
    }
status-holding-up = must finish its batch to rejoin
status-evicted = evicted, but still working
status-assign-callback = loading its new partitions
status-revoke-callback = giving up partitions
status-lost-callback = dropping lost partitions
status-stalled = stalled, still heartbeating
status-dead-unnoticed = dead; session ends in { $time }
status-stopped = stopped
status-dead = dead
status-failed = failed: { $error }
