## The page as a whole

page-tab-title = { $title } · Groupscope
page-simulating = Simulating…
page-scenario = Scenario
page-untitled = Untitled scenario
page-edited = { $title } (edited)
page-undo = Undo
page-redo = Redo
page-share = Share
page-close = Close
page-more = and { $count } more

## Notices

page-link-copied = Link copied. It opens this scenario at this moment.
page-link-not-copied = The browser kept the clipboard shut. Copy the link from the address bar.
page-extended = The run now lasts until { $time }, to show what follows.
page-followed =
    { $count ->
        [one] One event was changed to fit this edit.
       *[other] { $count } events were changed to fit this edit.
    }
page-went-along =
    { $count ->
        [one] One event had nothing left to act on, and was removed.
       *[other] { $count } events had nothing left to act on, and were removed.
    }
page-in-event = The event "{ $event }" at { $time } would not work. { $reason }
page-not-run = Not run: your latest scenario is kept, but the timelines show the one before.
page-not-run-title = This scenario has not been run
page-run = Run it
page-take-back = Undo the change
page-refused = Nothing was changed. { $reason }
page-bad-link = This scenario cannot be opened
page-open-default = Open the default scenario
page-go-back = Back to my scenario

## Timelines

page-timeline-of = Timeline of { $name }: who holds each partition, and when it is paused
page-edit-variant = Edit variant { $name }
page-notes =
    { $count ->
        [one] 1 note on this scenario
       *[other] { $count } notes on this scenario
    }
page-inspector = Inspector
page-figures-of = Figures · { $name }
page-figures-over-groups = Counts of records add up { $count } groups, so a record counts once for each group that reads its topic.
page-key = Key
page-follow-key = Follow a record key

## Recordings

page-recorded-scenarios = Recorded on real Kafka
page-recorded = Apache Kafka { $release }, recorded
page-recorded-name = { $name }, recorded
page-take = Take { $take } of { $takes }
page-recording-failed = The recording of real Kafka could not be loaded.

## Playback

page-play = Play
page-pause = Pause
page-previous-event = Previous event
page-next-event = Next event
page-speed = Speed
page-playhead = Playhead
page-zoom-in = Zoom in
page-zoom-out = Zoom out
page-fit = Fit
page-frame = Zoom to the selection, or the nearest rebalance
page-hurry = Hurry through quiet stretches
page-chip-help = Drag it or use the arrow keys to move it. Double-click to edit it.
page-lanes = Show
lanes-partitions = By partition
lanes-consumers = By consumer
lanes-table = As a table
lanes-group = Group view
page-view-menu = More ways to play and view
page-chips = { $count } events
page-chips-help = Click to go to them.
page-add-kip-848 = Compare KIP-848, the new consumer protocol
page-graph = Graph
graph-delay = Graph delay
graph-lag = Graph lag
page-delay-of = Delay of { $name }
page-range = Figures for { $from } to { $to }
page-clear-range = Count the whole run again
page-lag-of = Lag of { $name }
page-total-lag = Graph the whole group again
page-lane-window = Lanes { $first } to { $last } of { $total }
page-earlier-lanes = Earlier lanes
page-later-lanes = Later lanes
page-all-lanes = Show all partitions
page-single-lanes = Show single lanes
table-partition = Partition
table-from = From
table-to = To
table-length = Length
table-what = What
table-cut-short = There is more. Zoom in to list a shorter stretch.
page-language = Language
page-translation-note = This translation was written by a language model. Kafka's own names are left as they are.
page-menu = More
page-dark-theme = Dark theme
page-light-theme = Light theme
sheet-sidebar = Edit
sheet-inspector = Inspect

## Embedding and exporting

page-copy = Copy
page-copied = copied
page-not-copied = not allowed
embed-button = Embed
embed-title = Embed this in a page
embed-element = With one script: it sizes itself, and loads when scrolled into view
embed-frame = As a plain frame
embed-preview = Preview
embed-open = Open in Groupscope
embed-which-consumer = Consumer to act on
embed-which-topic = Topic to expand
embed-file-refused = The server answered { $status } when asked for { $address }.
embed-file-unreachable = { $address } could not be fetched. The network is down, or this page may not read that address.
export-button = Export
export-title = Export
export-svg = Save SVG
export-svg-help = The stretch in view, as a picture that stays sharp at any size.
export-png = Save PNG
export-png-help = The same, for chats and slides.
export-markdown = Save Markdown
export-markdown-help = The figures on screen, as a table for an issue or a review.
export-csv = Save CSV
export-csv-help = The same, exact, for a spreadsheet.

## Keys and gestures

page-shortcuts = Keys and gestures
shortcut-play = Play or pause
shortcut-nudge = Move the playhead; with Shift, ten times as far
shortcut-ends = Go to the start or the end
shortcut-step = Go to the previous or next event
shortcut-rebalance = Select the previous or next rebalance
shortcut-zoom = Zoom in or out
shortcut-pan = Pan left or right
shortcut-fit = Fit the whole run
shortcut-mark = Start or end a range at the playhead
shortcut-variant = Describe the next variant
shortcut-table = Show the timelines as a table
shortcut-group = Show each variant’s group at the playhead
shortcut-clear = Clear the selection and the range
gesture-select = Click a pause, a rebalance or a mark on a lane to learn why it happened. Click a partition's name to graph it alone.
gesture-bar = Click a consumer’s bar to stop, kill or freeze it at that moment.
gesture-zoom = Pinch, use the wheel over the axis, or hold Ctrl and use it over a timeline, to zoom.
gesture-drag = Drag a timeline to pan. With Shift, or when the whole run is in view, dragging marks a range to count.
gesture-event = Drag an event above the axis to move it.

## The lists beside the timelines

page-scenario-controls = Scenario controls
page-consumers = Consumers
page-consumers-at = Consumers at { $time }
page-described-variant = Variant to describe
page-add-consumer = Add consumer
page-deploy = Deploy…
page-stop = Stop
page-stop-named = Stop { $name }
page-kill = Kill
page-kill-named = Kill { $name }
page-freeze = Freeze
page-freeze-named = Freeze { $name } for { $time }
page-add = Add
page-acts = Quick actions
page-consumer-at = { $name } at { $time }
page-start = Start
page-start-named = Start { $name }
page-more-for = More events for { $name }
page-topics = Topics
page-expand = Expand
page-expand-named = Expand { $name }
page-edit-topic = Edit topic { $name }
page-topic-size =
    { $count ->
        [one] 1 partition
       *[other] { $number } partitions
    } · { $rate } records/s
page-events = Events
page-no-events = None yet. Add, stop or kill a consumer.
page-delete-event = Delete { $event }
page-all-settings = All settings…
page-add-variant = Add variant…

## Forms

form-settings = Settings
form-variant = Variant
form-new-variant = New variant
form-variant-name = variant { $number }
form-topic = Topic
form-new-topic = New topic
form-new-event = New event
form-event-kind = What happens
form-consumer = Settings of { $name }
form-event = Event
form-client = Kafka client
form-application = Application
form-records = Records
form-broker = Broker
form-run = Run
form-promise = Promise
form-no-bound = no upper bound
form-bound-time = { $help } Give a unit, as in 60s.
page-promise-pitch = Say how long a record may wait, and each panel says whether that holds.
page-set-promise = Set a promise…
form-unset = not set
form-every-variant = every variant
form-default = default ({ $value })
form-overridden = { $help } Not used by { $variants }, where the variant sets its own.
form-add = Add event
form-apply = Apply
form-cancel = Cancel
form-remove = Remove

## Fields

field-title = Title
field-title-help = What the menu and the browser's tab call this scenario.
field-duration = Duration
field-duration-help = Such as 150s or 5m. Empty: until every variant has settled.
field-warmup = Warm-up
field-warmup-help = The figures count from here, or from the first event if that is earlier. Unless you say otherwise, a cold start has 20 s and a settled one has none.
field-begin = Beginning
field-begin-help = settled: the group is already running at time 0. cold: its consumers start then. Unless you say otherwise, only a new group begins cold.
field-latency = Network latency
field-latency-help = One way, between a client and the broker.
field-seed = Seed
field-seed-help = Chooses the run's luck. The same seed gives the same run.
field-kafka = Kafka release
field-kafka-help = Whose defaults and rules apply.
field-new-group = New group
field-new-group-help = If true, no offsets are committed at the start, so auto.offset.reset decides.
field-variant-name = Name
field-variant-name-help = The heading of its timeline. Fields left empty follow the shared settings.
field-processing = Time for one record
field-processing-help = How long the handler takes, such as 5ms or 50us.
field-on-assign = Assign callback
field-on-assign-help = Its cost for each partition gained, such as loading state.
field-on-revoke = Revoke callback
field-on-revoke-help = Its cost for each partition given up, such as flushing state.
field-subscription = Subscription
field-subscription-help = Topics, with commas between them. Empty: all of them.
field-topic-name = Name
field-topic-name-help = Its partitions are named after it.
field-partitions = Partitions
field-partitions-help = How many it starts with.
field-rate = Records a second
field-rate-help = Written to the whole topic.
field-backlog = Backlog
field-backlog-help = Records already in the whole topic at the start.
field-record-size = Record size
field-record-size-help = In bytes. It decides how many records one fetch brings.
field-at = When
field-at-help = Since the start of the run, such as 45s, 2m or 1:30.
field-consumer-name = Name
field-consumer-name-help = What events and timelines call it. For several, put commas between the names.
field-consumers = Consumer
field-consumers-help = One name, or several with commas between them.
field-slow-consumers = Consumer
field-slow-consumers-help = One name, or several with commas between them. Empty: everybody.
field-for = For how long
field-for-help = Such as 20s or 6m.
field-for-or-good = For how long
field-for-or-good-help = Such as 30s or 6m. Empty: for good.
field-new-subscription = Topics
field-new-subscription-help = The whole new subscription, with commas between the names.
field-new-partitions = Partitions
field-new-partitions-help = How many the topic has afterwards. It can only grow.
field-topic = Topic
field-topic-help = Its name.
field-members = Consumers at the start
field-members-help = A count, or names with commas between them.
field-static = Static membership
field-static-help = true: the instance id is the consumer's name. changing: it is new at every start.
field-commit = Commit style
field-commit-help = When offsets are committed. hand_off: automatically, while other threads do the work. after_work: only what other threads have finished, while polling goes on. Not set: follows enable.auto.commit.
field-threads = Worker threads
field-threads-help = How many take the work under hand_off and after_work.
field-commit-on-revoke = Commit on revoke
field-commit-on-revoke-help = Whether the revoke callback commits before it gives partitions up.
field-idempotent = Idempotent handler
field-idempotent-help = Whether it recognises a record that it has seen, and rejects the repeat.
field-retries = Retries
field-retries-help = Further attempts at a failing record. The batch waits for them.
field-backoff = Back-off
field-backoff-help = The wait before each retry.
field-last-resort = After the last retry
field-last-resort-help = dead_letter sets the record aside; swallow loses it.
field-keys = Keys
field-keys-help = even, none, { "{count: 100, skew: 1}" } for hot keys, or weights such as { "{alice: 50, bob: 1}" }.
field-only-in = Happens in
field-only-in-help = Choose one variant to compare two courses of events.
field-slow-processing = Time for one record
field-slow-processing-help = How long the handler now takes.
field-batch = At a time
field-batch-help = How many consumers restart together.
field-downtime = Downtime
field-downtime-help = From going down to starting again. With replacements first, how long old and new overlap.
field-gap = Gap
field-gap-help = From the end of one batch to the start of the next.
field-how = Old processes
field-how-help = stop closes them cleanly; kill gives them no chance to.
field-surge = Replacements first
field-surge-help = They start under new names before the old ones go, as in a Kubernetes Deployment.
field-deploy-consumers = Consumers
field-deploy-consumers-help = In order, with commas between them. Empty: all that are running.
field-partition = Partition
field-partition-help = Its number in the topic.
field-offset = Offset
field-offset-help = Empty: the next record written.
field-attempt = Time for each attempt
field-attempt-help = Such as 7m. Empty: as long as any other record.
field-fails = Fails
field-fails-help = Whether every attempt fails. Not set: it does, unless it is given a time.
field-reset-to = Reset to
field-reset-to-help = The start or the end of the log. Leave it unset to shift instead.
field-shift-by = Shift by
field-shift-by-help = Records for each partition; negative to go back.
field-reset-topic = Topic
field-reset-topic-help = Empty: all that the group has read.
field-group = Group
field-group-help = Its group.id. Needed only if there are several.

## Events. A line is given each field by its name above: its value, or the word "unset".

event-add = Add a consumer
event-add-help = A new consumer starts and asks to join. With another group.id, it starts another group.
event-add-line = add { $consumer-name }
event-stop = Stop
event-stop-help = It finishes its batch, commits and closes.
event-stop-line = stop { $consumers }
event-kill = Kill
event-kill-help = The process dies without a word.
event-kill-line = kill { $consumers }
event-start = Start again
event-start-help = A stopped or killed consumer comes back as a new process.
event-start-line = start { $consumers }
event-stall = Stall
event-stall-help = The poll thread blocks, while heartbeats go on.
event-stall-line = stall { $consumers } for { $for }
event-freeze = Freeze
event-freeze-help = The whole process stops, as in a long pause for garbage collection.
event-freeze-line = freeze { $consumers } for { $for }
event-cut = Cut off
event-cut-help = It runs, but reaches no broker.
event-cut-line = cut off { $consumers } for { $for }
event-slow = Slow down
event-slow-help = Each record takes longer, as when a database is slow.
event-slow-line =
    slow { $slow-consumers ->
        [unset] everybody
       *[other] { $slow-consumers }
    } to { $slow-processing }
event-subscribe = Change subscription
event-subscribe-help = The consumer rejoins with other topics.
event-subscribe-line = subscribe { $consumers } to { $new-subscription }
event-deploy = Deploy
event-deploy-help = Consumers restart in turn. The other tabs hold the settings that they come back with.
event-deploy-line = deploy, { $batch } at a time
event-expand = Expand a topic
event-expand-help = The group finds the new partitions at its next metadata refresh.
event-expand-line = expand { $topic } to { $new-partitions }
event-rate = Change the produce rate
event-rate-help = The producers of a topic change pace.
event-rate-line = { $topic } at { $rate } records/s
event-poison = Slow or failing record
event-poison-help = It is tied to its offset, so it follows the partition to the next owner.
event-poison-line = bad record in { $topic }-{ $partition }
event-reset_offsets = Reset offsets
event-reset_offsets-help = Like Kafka's tool, it is refused while the group has members. Stop them first.
event-reset_offsets-line =
    { $reset-to ->
        [unset] shift offsets by { $shift-by }
       *[other] reset offsets to { $reset-to }
    }

## The YAML editor and files.

editor-toggle = YAML
editor-toggle-name = YAML: edit, open or save the scenario
editor-title = Scenario file
editor-text = Scenario as YAML
editor-open = Open…
editor-save = Save
editor-close = Close the editor
editor-hint = The timelines follow as you type. You can also drop a scenario file anywhere on the page.
editor-last-good = The last good run is still shown.
editor-go = Go to it
editor-discard = Discard this text
editor-draft-kept = Your unfinished text is kept. Undo goes back to it.
editor-merged = The changes that you made elsewhere on the page have been added to your text.
editor-not-merged = The changes that you made elsewhere on the page do not fit this text. Undo goes back to them.
editor-unreadable = That file could not be read.

## Lessons. Their own words are in lessons.ftl.

page-lessons = Lessons
page-unknown-lesson = There is no lesson of that name. The lessons are: { $names }.
page-lessons-unavailable = The lessons could not be loaded. Check your connection.
page-try-again = Try again

## If the engine fails

rescue-title = Groupscope has stopped
rescue-help = This is a fault in Groupscope, not in your scenario. Download the scenario to keep it, and to report the fault.
rescue-save = Download the scenario
rescue-restart = Start again
page-language-failed = That language could not be loaded. Check your connection.
page-recording-loading = Loading the recording of real Kafka…
form-consumer-everywhere = These settings hold in every variant: { $variants }. Empty fields show what it inherits under { $name }.
form-consumer-only-in = These settings hold under { $name } alone.
form-field-problem = { $field }: { $reason }
page-only-in = only in { $names }
page-no-effect = has nothing to do
page-setting-of = { $who }: { $value }
field-client = Client library
field-client-help = Each has its own rules, settings and defaults, which this form shows once it is applied. Those after kafka-python are not modelled.
field-per-batch = Time per batch
field-per-batch-help = A cost for whatever one poll returns, beside the one for each record.
field-weights = Weights
field-weights-help = Each partition’s share of the rate, in place of keys: [7, 1, 1, 1].
form-own-name = { $help } { $client } calls it { $name }.
form-lacked = { $client } does not have this setting.
form-pods = Pods
page-add-pod = Add pod
page-rollout = Rollout…
field-replicas = Pods
field-replicas-help = How many pods run. They take the place of the consumers.
field-workload = Workload
field-workload-help = A StatefulSet replaces pods one at a time, and they keep their names.
field-consumers-each = Consumers in each pod
field-consumers-each-help = As Spring’s concurrency gives.
field-startup = Start-up
field-startup-help = From a pod’s creation until it is ready and its consumers subscribe.
field-grace = Grace period
field-grace-help = From SIGTERM to SIGKILL.
field-max-surge = Surge
field-max-surge-help = How many pods a rollout may add: a count, or a percentage.
field-max-unavailable = Unavailable
field-max-unavailable-help = How many a rollout may leave unready. In a StatefulSet, 1 by default.
field-liveness = Liveness probe
field-liveness-help = A pod is restarted after this long without a poll. Empty: no probe.
field-lag-threshold = Autoscaler: lag for each pod
field-lag-threshold-help = KEDA’s lagThreshold. With all four fields empty, there is no autoscaler.
field-least-pods = Autoscaler: fewest pods
field-least-pods-help = With 0, the last pod goes after five minutes without lag.
field-most-pods = Autoscaler: most pods
field-most-pods-help = It also stops at one pod for each partition.
field-scale-down-window = Autoscaler: scale-down window
field-scale-down-window-help = It goes down only to the highest number that it wanted in this time.
field-slow-start = Slow start: time for a record
field-slow-start-help = In every process that starts during the run, while its caches are cold.
field-slow-start-for = Slow start: how long
field-slow-start-for-help = From the start of the process.
event-rollout = Rollout
event-rollout-help = Kubernetes replaces the pods. The other tabs hold the settings of the new ones.
event-rollout-line = rollout
event-scale = Scale
event-scale-help = Sets the number of pods, as kubectl scale does.
event-scale-line = scale to { $replicas }
page-link-is-local = Link copied, but it opens only on this machine. For others, save the page as one file.
export-page = Save as one page
export-page-help = This scenario, fully interactive, in one HTML file that opens from disk with no network.
export-page-failed = The page’s own files could not be fetched, so nothing was saved.
page-part-loading = Loading…
page-part-failed = This part of the page could not be loaded. Check the connection, or reload the page, which keeps your scenario.

## What leads to the parts that are fetched on demand, with their own messages

import-open = Paste your group
logs-button = Logs
tab-advice = Advice
advice-unset = unset
work-progress = Progress
work-estimate = { $percent }%, about { $left } left
work-cancel = Cancel
work-failed = The engine stopped unexpectedly.
work-unfetched = The engine for long runs could not be loaded. Check your connection.
ranges-off = Show the figures of this run again
ranges-span = { $low } to { $high }
ranges-caption = Median (5th to 95th percentile) of { $seeds } seeds
sweep-open = What would another { $name } change?
sweep-assumed = Assumed
sweep-assumed-help = These are guesses. See how much each matters, or set it.
