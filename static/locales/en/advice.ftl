### Findings, advice and ranges.

## Each finding has a title, evidence (to which further sentences may be added) and a remedy.

finding-no-progress = No progress
finding-no-progress-evidence = The committed offset of { $count ->
    [one] one partition
   *[other] { $count } partitions
} has not moved for up to { $time }, though records are waiting.
finding-no-progress-refused = { $refused ->
    [one] One commit was
   *[other] { $refused } commits were
} refused, so the same records are processed again.
finding-no-progress-remedy = See first that a live consumer gets through a batch, and commits, within max.poll.interval.ms.

finding-fatal-error = A consumer dies of an error
finding-fatal-error-evidence = { $who } exited with { $error }.
finding-fatal-error-remedy = The client does not recover from this error by itself. Check group.instance.id, the assignors and auto.offset.reset, and that the process is restarted.

finding-poll-limit = { $kind ->
    [past] A batch overruns the poll limit
   *[near] A batch comes near the poll limit
}
finding-poll-limit-evidence = For { $who }, { $records } records at { $pace } each take { $batch }, and max.poll.interval.ms is { $limit }.
finding-poll-limit-overruns = The group’s consumers passed it { $count ->
    [one] once
   *[other] { $count } times
}.
finding-poll-limit-static = A static member does not leave when it does, so there may be no rebalance to give it away.
finding-poll-limit-remedy = Lower max.poll.records or raise max.poll.interval.ms, until a slow batch takes half the limit.

finding-poll-blocked = The poll loop blocks for too long
finding-poll-blocked-evidence = { $who } went without polling for more than max.poll.interval.ms, which is { $limit }, though its batches are short enough. It happened { $count ->
    [one] once
   *[other] { $count } times
} in the group.
finding-poll-blocked-remedy = Put a timeout on whatever blocks the thread or the rebalance callbacks, or raise max.poll.interval.ms.

finding-batch-past-session = A cooperative batch outlasts the session
finding-batch-past-session-evidence = For { $who }, a batch of { $records } records takes { $batch }, and session.timeout.ms is { $session }. A cooperative member goes on with batches while it rejoins, and sends no heartbeats until it polls again.
finding-batch-past-session-remedy = Lower max.poll.records until a batch fits well within the session.

finding-slow-hand-over = A KIP-848 hand-over can outlast the poll interval
finding-slow-hand-over-evidence = For { $who }, a batch of { $records } records takes { $batch }, and max.poll.interval.ms is { $limit }. Giving up a partition takes up to three polls, and the broker removes a member that needs longer than that interval for all of them.
finding-slow-hand-over-remedy = Lower max.poll.records, or raise max.poll.interval.ms, until three batches fit in it.

finding-can-lose-records = Records can be lost
finding-can-lose-records-evidence = { $kind ->
    [hand-off] Records are handed to other threads while auto-commit is on, so a crash loses those still queued.
    [commit-first] Offsets are committed before the batch is processed, so a crash loses the rest of it.
   *[swallowed] A record that still fails after its retries is swallowed.
}
finding-can-lose-records-lost = Lost in this run: { $lost }.
finding-can-lose-records-remedy = { $kind ->
    [swallowed] Write failed records to a dead-letter topic.
   *[other] Commit only what has been processed, and make the handler safe to repeat.
}

finding-latest-skips = auto.offset.reset=latest skips records
finding-latest-skips-evidence = { $partition } had no committed offset, so { $who } began at its end. Skipped in all: { $skipped }.
finding-latest-skips-remedy = Set auto.offset.reset to earliest, above all before adding partitions.

finding-capacity = Too little capacity
finding-capacity-evidence = { $count ->
    [one] One working consumer handles
   *[other] { $count } working consumers handle
} { $handled } records a second, and { $arriving } arrive.
finding-capacity-grows = Lag grows without end.
finding-capacity-clears = At that pace, { $waiting } waiting records take { $time } to clear.
finding-capacity-remedy = No rebalance setting changes this. Make records quicker to handle, or { $kind ->
    [partitions] add partitions: it takes at least { $needed } working consumers, and each needs a partition.
   *[consumers] run at least { $needed } consumers; there are partitions for { $partitions }.
}

finding-overloaded-consumer = Too little capacity in one consumer
finding-overloaded-consumer-evidence = { $who } holds { $count ->
    [one] one partition
   *[other] { $count } partitions
}, where { $arriving } records a second arrive, and handles { $handled }. The group as a whole could keep up.
finding-overloaded-consumer-remedy = Add consumers, or choose numbers and an assignor that share the partitions out evenly.

finding-hot-partition = One hot partition
finding-hot-partition-evidence = { $partition } gets { $percent }% of its topic’s records. Its owner { $who } receives { $arriving } records a second and handles { $handled }.
finding-hot-partition-remedy = A partition has one consumer, however many you add. Spread its keys, or make its records quicker to handle.

finding-repeated-rebalances = Repeated rebalances drive the lag
finding-repeated-rebalances-evidence = The group rebalanced { $rebalances } times, its partitions were paused { $percent }% of the time, and lag reached { $lag }.
finding-repeated-rebalances-evictions = A running consumer was evicted { $count ->
    [one] once
   *[other] { $count } times
}.
finding-repeated-rebalances-remedy = End the evictions, if there are any, and try another protocol or static membership.

finding-restart-outlasts-session = A static member’s restart outlasts its session
finding-restart-outlasts-session-evidence = { $who } was down for { $time }, and its session is { $session }. Its partitions waited out the session, and the group rebalanced all the same.
finding-restart-outlasts-session-remedy = Make the session longer than a restart, or drop group.instance.id.

finding-changing-instance-id = The instance id changes at every deploy
finding-changing-instance-id-evidence = { $who } comes back under a new group.instance.id. The old member never says goodbye, so its partitions wait for its session of { $session } to run out.
finding-changing-instance-id-remedy = Use an id that outlives restarts, such as the pod name of a StatefulSet, or drop group.instance.id.

finding-looks-cooperative = The strategy looks cooperative but is eager
finding-looks-cooperative-evidence = partition.assignment.strategy lists { $eager } beside cooperative-sticky. A member is cooperative only if all its assignors are, so every rebalance revokes everything.
finding-looks-cooperative-remedy = Once every member lists cooperative-sticky, deploy again with that alone.

finding-few-heartbeats = Too few heartbeats in a session
finding-few-heartbeats-evidence = { $who } sends a heartbeat every { $heartbeat }, and its session is { $session }. One or two late heartbeats evict it.
finding-few-heartbeats-remedy = Keep the heartbeat interval at or below a third of the session: { $third }.

finding-range-piles-up = Range piles partitions on the first members
finding-range-piles-up-evidence = { $who } holds { $most } partitions while another member holds { $fewest }. Range shares out each of the { $topics } topics by itself, and the same members get every remainder.
finding-range-piles-up-remedy = Unless the topics must be joined partition by partition, use cooperative-sticky, or uniform under KIP-848.

finding-idle-consumers = Idle consumers
finding-idle-consumers-evidence = { $count } of { $members } consumers { $count ->
    [one] holds
   *[other] hold
} no partition. The group reads { $partitions ->
    [one] one partition
   *[other] { $partitions } partitions
}.
finding-idle-consumers-remedy = { $kind ->
    [surplus] They are spares, and add no capacity. Run fewer, or add partitions.
   *[uneven] There are enough partitions, so look at the assignor and at who subscribes to what.
}

tab-advice = Advice
findings-heading = Findings
findings-none = No findings: this group looks healthy.
findings-in-group = group { $name }
findings-show = Show { $time } on the timeline

## Advice

trial-as-written = As written
trial-deploy = Deploy
trial-crash = Crash
trial-scale-out = Scale-out
trial-slowdown = Slowdown
measure-failures = fatal errors
measure-evictions = evictions
measure-refused-commits = refused commits
measure-missed = records missed
measure-paused-partition-ms = paused
measure-longest-pause-ms = longest pause
measure-duplicates = duplicates
measure-rebalances = rebalances

advice-heading = Tested settings
advice-pitch = Put this group through a deploy, a crash, a scale-out and a slowdown, with other protocols, batch sizes and timeouts.
advice-start = Find better settings
advice-title = Tested settings for { $name }
advice-method = { $tried } sets of settings went through the scenario as written, a deploy with { $downtime } of downtime, a crash, a scale-out, and a slowdown to { $pace } a record in which one consumer freezes for { $hiccup }. { $seeds ->
    [one] Figures are of one seed.
   *[other] Figures are medians of { $seeds } seeds.
}
advice-cut-short = The group is so large that some settings were left untried.
advice-none = Nothing did clearly better than the current settings.
advice-no-consumers = There is nothing to advise on, since no consumer is there at the start.
advice-past-limits = With a deploy or one more consumer, this scenario would pass one of its limits.
advice-current = Current
advice-option = Option { $number }
advice-recommended = Option { $number }, recommended
advice-side-by-side = Side by side
advice-comma = ,{ " " }
advice-in-trial = { $trial }: { $list }
advice-unset = unset
advice-gains = Gains
advice-costs = Costs
advice-no-costs = None in these trials.
advice-steps = Before you change it
advice-one-deploy = One rolling deploy is safe.
advice-remaining = What remains
advice-compare = Compare on the timeline
advice-format = Format
advice-as-properties = Java properties
advice-as-spring = Spring YAML
advice-as-environment = Environment variables

step-bridge = This takes two rolling deploys, since members with no assignor in common cannot share a group. In the first, set partition.assignment.strategy to { $bridge }. When every member has that, deploy the new value alone.
step-turn-eager = An eager rebalance takes every partition away and gives it back. The trials took that to cost { $time } a partition; if yours load state, set on_assign and search again.
step-to-kip-848 = Brokers and clients must be Kafka 4.0 or later, and the client refuses to start with partition.assignment.strategy, session.timeout.ms or heartbeat.interval.ms set. Kafka converts the group during one rolling deploy; that conversion was not simulated.
step-to-classic = Kafka converts the group back when the last KIP-848 member leaves, if group.consumer.migration.policy allows it; that conversion was not simulated.
step-stable-ids = Every consumer needs its own group.instance.id, the same after each restart, such as the pod name of a StatefulSet. Stop the old process before the new one starts.
step-shorter-session = A crash is noticed sooner, but any pause of the process or the network longer than { $time } now evicts a healthy consumer.
step-longer-session = After a crash, the dead consumer’s partitions now wait for up to { $time }.
step-longer-poll-interval = A consumer that hangs is now noticed only after { $time }, and can hold up a rebalance for as long.

## Work in the background

work-progress = Progress
work-cancel = Cancel
work-failed = The engine stopped unexpectedly.

## Ranges

ranges-switch = Ranges over { $seeds } seeds
ranges-span = { $low } to { $high }
ranges-failed = Not every seed could be played.
ranges-caption = Median (5th to 95th percentile) of { $seeds } seeds
