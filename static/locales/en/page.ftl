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
page-refused = Nothing was changed. { $reason }
page-bad-link = This link cannot be opened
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
page-key = Key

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

## The lists beside the timelines

page-scenario-controls = Scenario controls
page-consumers = Consumers
page-consumers-at = Consumers at { $time }
page-described-variant = Variant to describe
page-add-consumer = Add consumer
page-stop = Stop
page-stop-named = Stop { $name }
page-kill = Kill
page-kill-named = Kill { $name }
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
       *[other] { $count } partitions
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
form-client = Consumer settings
form-application = The application
form-broker = Broker settings
form-run = The run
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
field-warmup-help = The figures count from here, or from the first event if that is earlier.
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
field-at-help = Since the start of the run, such as 45s or 2m.
field-consumer-name = Name
field-consumer-name-help = What events and timelines call it.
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

## Events. A line is given the values of the event's first fields, or the word "unset".

event-add = Add a consumer
event-add-help = A new consumer starts and asks to join.
event-add-line = add { $first }
event-stop = Stop
event-stop-help = It finishes its batch, commits and leaves the group.
event-stop-line = stop { $first }
event-kill = Kill
event-kill-help = The process dies without a word.
event-kill-line = kill { $first }
event-start = Start again
event-start-help = A stopped or killed consumer comes back as a new process.
event-start-line = start { $first }
event-stall = Stall
event-stall-help = The poll thread blocks, while heartbeats go on.
event-stall-line = stall { $first } for { $second }
event-slow = Slow down
event-slow-help = Each record takes longer, as when a database is slow.
event-slow-line =
    slow { $first ->
        [unset] everybody
       *[other] { $first }
    } to { $second }
event-subscribe = Change subscription
event-subscribe-help = The consumer rejoins with other topics.
event-subscribe-line = subscribe { $first } to { $second }
event-expand = Expand a topic
event-expand-help = The group finds the new partitions at its next metadata refresh.
event-expand-line = expand { $second } to { $first }
