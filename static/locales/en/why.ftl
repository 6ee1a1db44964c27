### The Why tab: chains of causes. $name is a consumer.

why-figures-begin = The figures begin here, so they count only the last { $length } of this pause.
why-title-pause = Paused { $length }, mostly { $reason }
why-title-open-pause = Paused for the last { $length } of the run, mostly { $reason }
why-title-rebalance = A rebalance of { $length }, mostly { $reason }
why-title-instant-rebalance = A rebalance with nothing to wait for
why-title-duplicated = { $count ->
        [1] The record at offset { $offset } was processed again
       *[other] { $records } records from offset { $offset } were processed again
    }
why-title-rejected = { $count ->
        [1] The record at offset { $offset } came again and was rejected
       *[other] { $records } records from offset { $offset } came again and were rejected
    }
why-title-dead-lettered = The record at offset { $offset } went to the dead-letter topic
why-title-lost = { $count ->
        [1] The record at offset { $offset } was lost
       *[other] { $records } records from offset { $offset } were lost
    }
why-title-skipped = { $count ->
        [1] The record at offset { $offset } was skipped
       *[other] { $records } records from offset { $offset } were skipped
    }

## What follows "mostly" in a title.

why-mostly-session = waiting for { $name }’s session to run out
why-mostly-return = waiting for { $name } to come back
why-mostly-heartbeat = waiting for { $name }’s next heartbeat
why-mostly-any-heartbeat = waiting for the next heartbeat
why-mostly-metadata = waiting for a refresh of the metadata
why-mostly-initial-delay = waiting for more members to arrive
why-mostly-batch = waiting for { $name } to finish its batch
why-mostly-stall = waiting for { $name } to poll
why-mostly-assign-callback = in { $name }’s assign callback
why-mostly-revoke-callback = in { $name }’s revoke callback
why-mostly-frozen = because { $name } was frozen
why-mostly-cut = because { $name } was cut off
why-mostly-no-subscriber = with no consumer running
why-mostly-unassigned = without an owner in the assignment
why-mostly-messages = while messages travelled

## One wait in the story. $value is its length.

why-wait-session = The coordinator cannot tell that { $name } is gone, and waits { $value } for its session to run out. The session counts from when it last heard from { $name }.
why-wait-return = { $name } is a static member, so its partitions are kept for it. It is away for { $value }.
why-wait-heartbeat = The coordinator cannot call { $name }, which hears only in the reply to its next heartbeat, { $value } later.
why-wait-any-heartbeat = The coordinator acts only when a member’s heartbeat comes, { $value } later.
why-wait-metadata = Only the leader watches partition counts, and its next metadata refresh is { $value } away.
why-wait-initial-delay = The group was empty, so the coordinator waits { $value } for more members.
why-wait-batch = { $name } is in mid-batch, and does its part only when it polls: { $value }.
why-wait-stall = { $name }’s poll thread is blocked. Its heartbeats go on, so the group waits for { $value }.
why-wait-assign-callback = { $name } runs its assign callback for { $value }, and reads nothing meanwhile.
why-wait-revoke-callback = { $name } runs its revoke callback for { $value }, and reads nothing meanwhile.
why-wait-frozen = { $name } is frozen, which holds things up for { $value }.
why-wait-cut = { $name } reaches no broker, which holds things up for { $value }.
why-wait-no-subscriber = For { $value }, no consumer of this topic is running.
why-wait-unassigned = For { $value }, the assignment gives it to nobody who is running.
why-wait-messages = Requests and replies travel for { $value }.

## What starts a rebalance. $value is a topic.

why-trigger-joined = { $name } asks to join, which starts a rebalance.
why-trigger-left = { $name } says that it is leaving, which starts a rebalance.
why-trigger-polled-late = { $name } has not polled within max.poll.interval.ms and leaves, which starts a rebalance.
why-trigger-expired = { $name }’s session runs out. It is removed, which starts a rebalance.
why-trigger-timed-out = { $name } has not done its part in time. It is removed, which starts a rebalance.
why-trigger-subscribed = { $name } subscribes to other topics, which starts a rebalance.
why-trigger-metadata = { $name } sees that { $value } has grown, and starts a rebalance.
why-trigger-grew = The coordinator sees that { $value } has grown, and starts a rebalance.
why-trigger-revoked = { $name } has given partitions up and rejoins, which starts the second round.
why-trigger-rejoined = { $name } rejoins, which starts a rebalance.

## Other moments. $value is a partition, or the number or the error that is spoken of.

why-created = { $value } is new to the group.
why-generation = The barrier opens. Leader { $name } assigns: generation { $value }.
why-target = The coordinator computes the target assignment for epoch { $value }.
why-killed = { $name } dies without a word.
why-closed = { $name } closes, and lets go of { $value }.
why-fatal = { $name } dies of { $value }.
why-gave-up = { $name } gives up { $value }.
why-lost-partition = { $name } finds that it is no member any more, and drops { $value }.
why-resumed = { $value } resumes on { $name }.
why-resumed-on-old-owner = { $value } resumes on { $name }, its old owner.
why-stable = The rebalance is over.
why-committed = Offset { $value } is committed. No later commit gets through.
why-commit-refused = { $name }’s commit fails with { $value }.
why-evicted = The group goes on without { $name }, which still holds { $value }.
why-polled-late = { $name } has not polled within max.poll.interval.ms.
why-offsets-reset = An operator resets the group’s offsets.
why-reread = { $name } takes over, and starts from the committed offset, { $value }.
why-overlapped = { $name } is still at work on { $value }, so both process the same records.
why-committed-first = { $name } commits a batch before processing it.
why-committed-queued = Auto-commit covers records that are still queued for { $name }’s other threads.
why-swallowed = The record fails. { $name } swallows the error, and later commits pass the record.
why-dead-lettered = The last retry fails, and { $name } writes the record to the dead-letter topic.
why-started-at-end = Nothing is committed for { $value }, so { $name } starts at the end of the log.
why-left-out = … { $count } more steps …

## Where the time went.

why-stages = Where the time went
why-stage-absence = Nobody able to work
why-stage-noticing = Noticing
why-stage-barrier = Barrier
why-stage-second-round = Second round
why-stage-hand-over = Hand-over
why-stage-callbacks = Callbacks

## The tab itself.

why-lever = What controls this
why-try = Try it beside this run
why-hint = Select any pause, mark or rebalance on a timeline to see its causes.
why-nothing = Nothing paused in this run. Kill a consumer, or add one, and look here again.
why-go-to = Go to { $value }
why-wait-any-metadata = Every member watches partition counts, and the next metadata refresh is { $value } away.
why-committed-in-hand = A timer commits the record that { $name } still has in hand.
why-see-tried = Already shown: { $name }
