### Findings. Each has a title, evidence and a remedy; further sentences may follow the last two.
### $way is how the cause came about, and $setting the name of one of Kafka's settings.

findings-heading = Findings
findings-none = No findings: this group looks healthy.
findings-in-group = group { $name }
findings-show = Show { $time } on the timeline
findings-risk = Risk: it did no harm in this run.
findings-cost = Cost: { $list }.
findings-cost-delay = a delay of up to { $time } on { $partitions }
findings-cost-fatal = { $count ->
    [one] 1 fatal error
   *[other] { $number } fatal errors
}
findings-cost-lost = { $records } lost
findings-cost-skipped = { $records } skipped

## Sentences that several findings share

finding-silence = { $way ->
    [freeze] { $who } was frozen for { $time }
    [cut] { $who } reached no broker for { $time }
    [stall] The poll thread of { $who } was blocked for { $time }
    [callback] { $who } spent { $time } in a rebalance callback
    [batch] { $who } was busy with records for { $time }
    [unknown] { $who } was away for { $time }
   *[waiting] { $who } was kept waiting for { $time } by the broker or by its own threads
}
finding-end-silence = { $way ->
    [freeze] Find what stops the process, such as garbage collection or a CPU limit.
    [cut] Find what breaks the network between it and the brokers.
    [stall] Put a timeout on whatever blocks the thread.
    [callback] Make the rebalance callbacks quicker.
    [batch] { $batches ->
        [one] Make records quicker to handle, or do long jobs on another thread.
       *[many] Poll more often: take smaller batches, or do long jobs on another thread.
    }
    [unknown] The logs do not show what kept it. If it was a batch, lower max.poll.records; if one call, put a timeout on that.
   *[waiting] Find what it waits for: a slow network, or worker threads that it drains as it closes.
}
finding-shorter-session = A lower { $setting } hands its partitions on sooner, and evicts a living member after a shorter pause.
finding-longer-session = With { $setting } at { $roomy } it would stay a member, though a crash would take as long to notice.
finding-brokers-session = That is a setting of the broker, within group.consumer.min.session.timeout.ms and group.consumer.max.session.timeout.ms.
finding-longer-limit = With { $patience } at { $roomy }, there is room for that without an eviction.
finding-smaller-batches = Lowering max.poll.records to { $fits } also cures it.
finding-no-smaller-batches = Smaller batches do not help, since one record takes that long.

## Members that are late, silent or gone

finding-no-progress = No progress
finding-no-progress-evidence = The committed offset of { $count ->
    [one] one partition
   *[other] { $count } partitions
} has not moved since { $since }, though records are waiting.
finding-no-progress-refused = { $refused ->
    [one] One commit was
   *[other] { $refused } commits were
} refused since then.
finding-no-progress-remedy = See first that a live consumer gets through a batch, and commits, within { $patience }.

finding-fatal-error = A consumer dies of an error
finding-fatal-error-evidence = { $who } exited with { $error }. { $way ->
    [INCONSISTENT_GROUP_PROTOCOL] It offers { $own } and the members use { $groups }, so they have no assignor in common.
    [FENCED_INSTANCE_ID] Another process joined with the same group.instance.id, and took its place.
    [UNRELEASED_INSTANCE_ID] Its group.instance.id still belonged to a member that had not left.
    [NoOffsetForPartitionException] A partition had no committed offset, and auto.offset.reset is none.
   *[other] The client does not recover from that by itself.
}
finding-fatal-error-remedy = { $way ->
    [INCONSISTENT_GROUP_PROTOCOL] Change partition.assignment.strategy in two deploys: first to [{ $own }, { $groups }], and when every member has that, drop { $groups }.
    [FENCED_INSTANCE_ID] Give every process its own group.instance.id, and stop the old process before its successor starts.
    [UNRELEASED_INSTANCE_ID] Give every process its own group.instance.id. After a crash, restart only once the old session has run out, or drop the id.
    [NoOffsetForPartitionException] Set auto.offset.reset to earliest, or commit offsets for new groups and partitions before they are read.
   *[other] Read the client’s log for the reason, and restart the process.
}

finding-poll-limit = { $kind ->
    [past] A batch overruns the poll limit
   *[near] A batch comes near the poll limit
}
finding-poll-limit-evidence = For { $who }, { $count ->
    [one] a batch of one record takes
   *[other] { $records } records at { $pace } each take
} { $batch }, and max.poll.interval.ms is { $limit }.
finding-poll-limit-static = A static member does not leave when it passes that, so there may be no rebalance to give it away.
finding-poll-limit-remedy = Raising max.poll.interval.ms to { $roomy } leaves room for a slow batch.

finding-poll-blocked = The poll loop blocks
finding-poll-blocked-evidence = { $silence }, and did not poll. max.poll.interval.ms is { $limit }.
finding-poll-blocked-remedy = { $cure }

finding-batch-past-session = A cooperative batch outlasts the session
finding-batch-past-session-evidence = For { $who }, a batch of { $records } takes { $batch }, and session.timeout.ms is { $session }. A cooperative member goes on with batches while it rejoins, and sends no heartbeats until it polls again.
finding-batch-past-session-remedy = An eager assignor avoids that, since its members rejoin without taking a batch.

finding-slow-hand-over = KIP-848 must fit several batches in the poll interval
finding-slow-hand-over-evidence = For { $who }, a batch of { $records } takes { $batch }, and max.poll.interval.ms is { $limit }. With a backlog, only every second poll restarts that interval, and giving up a partition takes up to three polls within it.
finding-slow-hand-over-remedy = Raising max.poll.interval.ms to { $roomy } leaves room for three batches.

finding-slow-record = One record holds up its consumer
finding-slow-record-evidence = The record at offset { $offset } of { $partition } takes { $who } { $time }, while the records behind it wait.
finding-slow-record-retries = It fails, and is retried { $count ->
    [one] once
   *[other] { $count } times
} with a back-off of { $backoff }.
finding-slow-record-limit = { $patience } is { $limit }.
finding-slow-record-remedy = { $count ->
    [0] Put a timeout on the handler, and set such a record aside in a dead-letter topic.
   *[other] Retry less often or sooner, or move the retries to a topic of their own.
}

finding-session-expired = A living member’s session expires
finding-session-expired-evidence = { $silence }, so its heartbeats stopped, and { $setting } is { $session }. { $count ->
    [one] One session
   *[other] { $count } sessions
} expired that way.
finding-session-expired-remedy = { $cure }

finding-member-unreachable = A member is out of action
finding-member-unreachable-evidence = { $silence }. It stayed a member, since { $setting } is { $session }, and partitions waited for it.
finding-member-unreachable-remedy = { $cure }

finding-waits-for-departed = Partitions wait for a member that is gone
finding-waits-for-departed-evidence = { $way ->
    [stopped] { $who } stopped, but a static member sends no leave, so its partitions wait out { $setting }, which is { $session }.
    [restarting] { $who } is a static member, so its partitions are kept for it while it restarts, for up to { $setting }, which is { $session }.
   *[died] { $who } ended without leaving the group, so the coordinator waits out { $setting }, which is { $session }.
}
finding-waits-for-departed-remedy = { $way ->
    [stopped] Remove a member that is gone for good with the admin client’s removeMembersFromConsumerGroup, or drop group.instance.id.
    [restarting] Restart more quickly, or drop group.instance.id, so that others take over after a clean stop.
   *[died] Where you can, let the consumer close before its process ends.
}

finding-restart-outlasts-session = A static member’s restart outlasts its session
finding-restart-outlasts-session-evidence = { $who } was down for { $time }, and { $setting } is { $session }. Its partitions waited out the session, and the group rebalanced all the same.
finding-restart-outlasts-session-remedy = Make a restart shorter than the session, or drop group.instance.id.

finding-changing-instance-id = The instance id changes at every deploy
finding-changing-instance-id-evidence = { $who } comes back under a new group.instance.id. The old member never says goodbye, so its partitions wait for its session of { $session } to run out.
finding-changing-instance-id-remedy = Use an id that outlives restarts, such as the pod name of a StatefulSet, or drop group.instance.id.

finding-few-heartbeats = Too few heartbeats in a session
finding-few-heartbeats-evidence = { $who } sends a heartbeat every { $heartbeat }, and its session is { $session }. One or two late heartbeats evict it.
finding-few-heartbeats-remedy = Keep { $beat } at or below a third of the session: { $third }.

## Rebalances

finding-waits-for-member = A rebalance waits for one busy member
finding-waits-for-member-evidence = { $silence } while other partitions waited for it. A member takes part in a rebalance only when it polls, and max.poll.interval.ms lets it stay away for { $limit }.
finding-waits-for-member-remedy = { $cure }

finding-slow-rebalance = A rebalance pauses partitions for too long
finding-repeated-rebalances = Repeated rebalances drive the delay
finding-rebalances-evidence = { $count ->
    [0] Partitions waited for the group to hand them out.
    [one] The group rebalanced once, and partitions waited for it.
   *[other] The group rebalanced { $count } times, and partitions waited for it.
}
finding-rebalances-callbacks = The callbacks take { $time } for each partition that is given up and taken, and a consumer reads nothing meanwhile.
finding-rebalances-remedy = { $kind ->
    [eager] An eager rebalance takes every partition away and gives it back. Make the callbacks quicker.
    [callbacks] Make the callbacks quicker, as by loading state on another thread.
   *[protocol] Members learn of each step at a heartbeat, so a lower { $beat } shortens it.
}

finding-unrelated-topics = Members share a group and no topic
finding-unrelated-topics-evidence = The subscription of { $who } does not overlap with that of the members that read { $topic }. They have one group.id, so whenever one of them comes or goes, the others rebalance too.
finding-unrelated-topics-remedy = Give each subscription its own group.id.

finding-looks-cooperative = The strategy looks cooperative but is eager
finding-looks-cooperative-evidence = partition.assignment.strategy lists { $eager } beside cooperative-sticky. A member is cooperative only if all its assignors are, so every rebalance revokes everything.
finding-looks-cooperative-remedy = Once every member lists cooperative-sticky, deploy again with that alone.

finding-unread-partitions = Partitions have records and no owner
finding-unread-partitions-evidence = { $way ->
    [new] { $partition } is new, and the group learns of it only at a refresh of its metadata. metadata.max.age.ms is { $time }.
    [no-subscriber] No consumer that reads { $partition } was running.
   *[unassigned] The group’s assignment gave { $partition } to nobody.
}
finding-unread-partitions-remedy = { $way ->
    [new] Lower metadata.max.age.ms, or restart a consumer after adding partitions.
    [no-subscriber] Keep a consumer of each topic running: start the replacement before the last one stops.
   *[unassigned] Make the group rebalance, as by adding a consumer. A static member that returns does not cause one.
}

## Load

finding-capacity = Too little capacity
finding-capacity-evidence = For { $time }, { $arriving } records a second arrived, and { $count ->
    [one] one working consumer could handle
   *[other] { $count } working consumers could handle
} { $handled }.
finding-capacity-whole = Partitions cannot be split, though.
finding-capacity-remedy = No rebalance setting changes this. Make records quicker to handle, or { $kind ->
    [partitions] add partitions: it takes at least { $needed } working consumers, and each needs a partition.
   *[consumers] run at least { $needed } consumers, so that none gets more of the { $partitions } partitions than it can handle.
}

finding-share = { $who } holds { $held ->
    [one] one partition
   *[other] { $held } partitions
}, where { $received } records a second arrive, and handles { $own }.

finding-overloaded-consumer = One consumer gets too much of the load
finding-overloaded-consumer-evidence = There are enough consumers, but the assignor counts partitions and not records.
finding-overloaded-consumer-remedy = Use an assignor that spreads the busy partitions: range shares out each topic by itself, and roundrobin all of them together.

finding-hot-partition = One hot partition
finding-hot-partition-evidence = { $partition } gets { $percent }% of its topic’s records, where an even share is { $even }%.
finding-hot-partition-remedy = { $kind ->
    [alone] A partition has one consumer, however many you add. Spread its keys, or make its records quicker to handle.
   *[shared] Spread its keys, or run enough consumers that its owner holds nothing else.
}

finding-slow-consumer = Some members are much slower than the rest
finding-slow-consumer-evidence = { $names } { $count ->
    [one] is
   *[other] are
} slow: { $who } takes { $pace } for a record, against { $usual } elsewhere in the group.
finding-slow-consumer-remedy = Repair the slow members or take them out. An assignor gives them a full share for as long as they are members.

finding-slow-handler = Records take long to handle
finding-slow-handler-evidence = { $who } keeps up, but takes { $pace } for each record, and records that arrive together wait for each other.
finding-slow-handler-remedy = Make records quicker to handle. If that delay is acceptable, say so with peak_delay_ms under expect.

finding-backlog = A backlog takes time to clear
finding-backlog-evidence = { $partition } had a backlog of { $records } when the group began to read it. Newer records wait their turn.
finding-backlog-remedy = { $kind ->
    [consumers] Make records quicker to handle, or run more consumers until it is gone.
   *[full] Make records quicker to handle. More consumers would find no partition to take.
}

finding-range-piles-up = Range piles partitions on the first members
finding-range-piles-up-evidence = { $who } holds { $most } partitions while another member holds { $fewest }. Range shares out each of the { $topics } topics by itself, and the same members get every remainder.
finding-range-piles-up-remedy = Unless the topics must be joined partition by partition, use cooperative-sticky.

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

## Records that are missed or repeated

finding-can-lose-records = Records can be lost
finding-can-lose-records-evidence = { $way ->
    [hand-off] Records are handed to other threads while auto-commit is on, so a crash loses those still queued.
    [in-hand] { $client } stores a record’s offset as it hands the record over, and a timer commits that. A crash can lose the record in hand.
    [commit-first] Offsets are committed before the batch is processed, so a crash loses the rest of it.
   *[swallowed] A record that still fails after its retries is swallowed.
}
finding-can-lose-records-remedy = { $way ->
    [swallowed] Write failed records to a dead-letter topic.
    [in-hand] Set enable.auto.offset.store to false, and store each offset after its record is processed.
   *[other] Commit only what has been processed, and make the handler safe to repeat.
}

finding-latest-skips = auto.offset.reset={ $latest } skips records
finding-latest-skips-evidence = { $partition } had no committed offset, so { $who } began at its end.
finding-latest-skips-remedy = Set auto.offset.reset to { $earliest }, above all before adding partitions.

finding-offsets-reset = The offsets were reset
finding-offsets-reset-evidence = Moving the committed offsets forward skips records. Moving them back repeats records, and new ones wait meanwhile.
finding-offsets-reset-remedy = Try a reset with --dry-run first, and move the offsets no further than needed.

finding-repeats-after-crash = A crash repeats records
finding-repeats-after-crash-evidence = { $who } died, and what it had processed since its last commit was processed again.
finding-repeats-after-crash-remedy = Make the handler safe to repeat, since no way of committing after the work rules that out.
finding-repeats-after-crash-interval = Lowering auto.commit.interval.ms from { $time } leaves fewer, if batches are shorter than that.

finding-repeats-on-hand-over = A hand-over repeats records
finding-repeats-on-hand-over-evidence = { $way ->
    [cooperative] A cooperative member does not auto-commit before it revokes partitions, so what { $who } had processed since its last commit was processed again.
    [no-commit] { $who } gave up a partition without committing what it had processed, so the next owner processed that again.
   *[refused] The last commit of { $who } was refused or came too late, so the next owner processed its records again.
}
finding-repeats-on-hand-over-remedy = { $way ->
    [refused] Make the handler safe to repeat.
   *[other] Commit in the revoke callback: commit_on_revoke in a scenario.
}

finding-unexplained = Harm of unknown cause
finding-unexplained-evidence = The cause of this is not known: none of those that Groupscope looks for accounts for it.
finding-unexplained-remedy = Look at the timeline and the log around this moment.
finding-gentler = Under cooperative-sticky{ $protocols ->
    [both] { " or KIP-848" }
   *[cooperative] { "" }
}, only the partitions that move wait.
finding-broker-notices = Under KIP-848 the broker notices by itself.
finding-leaders-topics = { $client } deals out the leader’s topics to all members, whatever they subscribe to.
finding-uniform = Under KIP-848, use uniform.
## What is particular to a client

finding-no-heartbeat-thread = { $client } has no heartbeat thread, and sends heartbeats only between records.
finding-heartbeat-in-handler = A long handler can also call heartbeat() as it goes.
finding-handler-near-session = One record takes most of a session
finding-handler-near-session-evidence = { $who } takes { $pace } for a record, and session.timeout.ms is { $session }.
finding-handler-near-session-remedy = Call heartbeat() inside the handler, or raise session.timeout.ms to { $roomy }.
finding-client-not-modelled = This client’s rules are not modelled
finding-client-not-modelled-evidence = The run shows harm that rests on the Java client’s rules. Whether it happens with { $client } is not known.
finding-client-not-modelled-remedy = Rely on this run for sessions and for capacity alone.
finding-no-group = { $client } has no group rebalances
finding-no-group-evidence = { $client } shares out the partitions by itself, and keeps only its offsets in the group. The rebalances in this run do not happen to it.
finding-no-group-remedy = Look at the job’s restarts, checkpoints and parallelism. No setting of the group changes its pauses.
finding-timing-not-modelled = Some settings are not modelled
finding-timing-not-modelled-evidence = The run leaves out { $names }, which can change when records are handled or committed.
finding-timing-not-modelled-remedy = The real delay and duplicates may differ from these.

## Pods

finding-grace-too-short = The grace period is too short
finding-grace-too-short-evidence = { $kind ->
    [batch] A batch of { $who } takes { $batch }, but SIGKILL follows SIGTERM after { $grace }.
   *[other] { $who } had not closed when SIGKILL came, { $grace } after SIGTERM.
} A pod that is killed neither commits nor leaves: its records are processed again, and its partitions wait for its session to end.
finding-grace-too-short-remedy = { $kind ->
    [batch] Raise terminationGracePeriodSeconds (grace) to { $roomy }.
   *[other] Raise terminationGracePeriodSeconds (grace), or find what keeps it from closing.
}
finding-grace-smaller-batches = A lower max.poll.records also lets it finish in time.
finding-restart-loop = A restart loop
finding-probe-restart = The liveness probe restarted a pod
finding-restarts-evidence = { $way ->
    [probe] The pod of { $who } failed its liveness probe { $count ->
        [one] once
       *[other] { $count } times
    }, after { $limit } without a poll.
   *[crash] The pod of { $who } was restarted { $count } times after a crash.
}
finding-restarts-batch = A full batch takes { $batch }, so a healthy consumer that is behind fails it, and each restart puts it further behind.
finding-restarts-stall = It has not been ready since, which stalls the rollout.
finding-restarts-remedy = { $way ->
    [probe] Give the probe more patience than the longest batch needs, or make batches shorter. A restart helps only a consumer that hangs.
   *[crash] Restarting does not remove the cause. Mend what ends the process, or roll back.
}
finding-autoscaler-flaps = The autoscaler flaps
finding-autoscaler-flaps-evidence = Under a steady load it took pods away and then added them again { $count } times, between { $least } and { $most }. Every change is a rebalance.
finding-autoscaler-flaps-remedy = Lag says how far behind the group is, and not how many pods it needs. Raise min to the number that keeps up, or make the scale-down window longer than { $time }.
finding-autoscaler-cannot-help = The autoscaler cannot help
finding-autoscaler-cannot-help-evidence = { $way ->
    [max] It is at its max of { $pods }, and records are still falling further behind.
   *[partitions] It has given { $partitions } partitions { $consumers } consumers, and records are still falling further behind. Another pod would be idle.
}
finding-autoscaler-cannot-help-remedy = { $way ->
    [max] Raise max, or make records quicker to handle.
   *[partitions] Make records quicker to handle, spread them more evenly, or add partitions.
}
