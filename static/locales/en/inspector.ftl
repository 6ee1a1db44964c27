### The inspector's tabs, and what Group, Messages and Log say.

tab-why = Why
tab-group = Group
tab-messages = Messages
tab-log = Log
inspector-group-choice = Consumer group
inspector-at = { $name } · { $time }
inspector-no-group = This variant has no consumers, and so no group.

## Group

diagram-coordinator = Coordinator
diagram-empty = no members
diagram-generation = generation { $number }
diagram-epoch = epoch { $number }
diagram-awaits = waiting for { $who }
diagram-initial-delay = waiting for more members
diagram-syncing = waiting for the leader’s assignment
diagram-assigning = about to compute a target
diagram-reconciling = members are moving towards epoch { $number }
diagram-unowned = No owner
diagram-unowned-count = { $count ->
    [one] { $count } partition has no owner
   *[other] { $count } partitions have no owner
}
diagram-members = Members
diagram-leader = leader
diagram-idle = idle
diagram-session = session
diagram-session-help = Time left of session.timeout.ms, which every heartbeat restarts
diagram-poll = poll
diagram-poll-help = Time left of max.poll.interval.ms, which every poll restarts
diagram-partitions = Partitions
diagram-held = { $partition }: { $who }
diagram-paused = { $partition }: { $who }, paused
diagram-stale = { $partition }: { $who } has not found out that it lost it
diagram-free = { $partition }: no owner
diagram-key = A hollow partition is paused. A dot on its way to the coordinator is a heartbeat.
diagram-key-held = a partition, in its owner’s colour
diagram-key-paused = paused
diagram-key-heartbeat = a heartbeat

## Messages

messages-none = This group never rebalanced.
messages-unrecorded = A recording holds what the consumers saw, and not the messages themselves.
messages-title = Rebalance at { $time }: { $cause }
messages-previous = Previous rebalance
messages-next = Next rebalance
messages-list = Messages
messages-later = { $time } later
messages-to = { $who } to the coordinator
messages-from = the coordinator to { $who }
messages-unheard = { $count ->
    [one] One more consumer took part.
   *[other] { $count } more consumers took part.
}
messages-key = Requests are solid and replies dashed. Heartbeats and commits that change nothing are left out.
message-to-leader = to the leader, with the list of members
message-from-leader = with everybody’s assignment
message-generation = gen. { $number }
message-epoch = epoch { $number }
message-partitions = { $count ->
    [one] { $count } partition
   *[other] { $count } partitions
}

## Log

log-search = Search the log
log-list = Log entries
log-no-match = Nothing matches.
log-partly-searched = Only the first { $count } entries are searched.
log-in-group = { $group }: { $text }
log-rebalance = A rebalance begins: { $cause }.
log-barrier = Generation { $generation } has { $count ->
    [one] one member
   *[other] { $count } members
}, led by { $who }.
log-target = The { $assignor } assignor computes the target of epoch { $epoch } for { $count ->
    [one] one member
   *[other] { $count } members
}.
log-stable = The group is stable.
log-empty = The group is empty.
log-cause-joined = { $who } joined
log-cause-left = { $who } left
log-cause-late = { $who } polled too late
log-cause-expired = the session of { $who } ran out
log-cause-timed-out = { $who } missed the rebalance timeout
log-cause-subscribed = { $who } changed its subscription
log-cause-grew = { $topic } grew
log-cause-revoked = { $who } gave partitions up
log-cause-rejoined = { $who } rejoined
log-heard = { $who } is told { $error }.
log-assigned = { $who } is assigned { message-partitions }.
log-revoked = { $who } revokes { message-partitions }.
log-lost = { $who } finds that it has lost { message-partitions }.
log-late = { $who } passes max.poll.interval.ms.
log-removed = The coordinator removes a member: { $cause }.
log-refused = { $count ->
    [1] A commit of { $who } is refused with { $error }.
   *[other] { $count } commits of { $who } in a row are refused with { $error }.
}
log-refreshed = { $who } refreshes its metadata: { $topic } has { message-partitions }.
log-failed = { $who } fails with { $error }.
log-exited = { $who } has exited.
log-returned = { $who } takes back its place as a static member.
log-took-over = { $who } takes the place of { $other }, whose instance id it shares.
log-left-behind = The rebalance goes on without { $who }, which stays a member.
log-reassigned = { $who } is told to gain { $gains } and give up { $loses }, in epoch { $epoch }.
log-released = { $who } acknowledges giving up { message-partitions }.
log-met-poison = { $who } meets the bad record at offset { $offset } of { $partition }.
log-reset = Somebody asks to reset the offsets.
log-reset-refused = The reset is refused, since the group has members.
log-shift-refused = The shift is refused, since { $partition } has no committed offset.
log-reset-done = The offsets are reset.
log-start = { $who } starts.
log-stop = { $who } is told to stop.
log-kill = { $who } is killed.
log-expand = { $topic } grows to { message-partitions }.
log-subscribe = { $who } subscribes to other topics.
log-slow = { $who } now takes { $time } for a record.
log-slow-all = Everybody now takes { $time } for a record.
log-stall = { $who } stalls for { $time }.
log-freeze = { $who } freezes for { $time }.
log-cut = { $who } is cut off for { $time }.
log-rate = { $topic } now gets { $rate } records a second.
log-poison = A bad record is put in { $partition }.

describe-partition = Partition
describe-committed = Offset
describe-log-end = End
describe-lag = Lag
describe-owner = Owner
describe-full = As the tool prints it…
log-upgraded = The coordinator converts the group to KIP-848.
log-downgraded = The coordinator converts the group to the classic protocol.
log-rollout = A rollout begins.
log-scale = The pods are scaled to { $count }.
log-autoscaled = At a lag of { $lag }, the autoscaler goes from { $from } to { $to } pods.
log-pod-starting = { $by ->
    [rollout] The rollout creates { $who }.
    [scale] Scaling up creates { $who }.
    [autoscaler] The autoscaler adds { $who }.
    [probe] { $who } is restarted, having failed its liveness probe.
    [crash] { $who } is restarted after its crash.
   *[other] { $who } is created in place of the pod that was stopped.
}
log-pod-ready = { $who } is ready.
log-pod-stopping = { $by ->
    [rollout] The rollout sends { $who } SIGTERM.
    [scale] Scaling down sends { $who } SIGTERM.
    [autoscaler] The autoscaler takes { $who } away, with SIGTERM.
    [probe] { $who } has not polled in time, fails its liveness probe, and is sent SIGTERM.
   *[other] { $who } is deleted, and is sent SIGTERM.
}
log-pod-back-off = { $by ->
    [crash] { $who } has crashed, and is to be restarted.
   *[other] { $who } is down, and is to be restarted.
}
log-pod-gone = { $who } is gone.
log-grace-expired = The grace period of { $time } is over, and { $who } is sent SIGKILL.
