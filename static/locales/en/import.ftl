### Importing a group from pasted settings and tool output.

## What was read.

import-read-partitions =
    { $name } has { $count ->
        [one] 1 partition
       *[other] { $amount } partitions
    }
import-read-produced = Records written to { $name } each second: { $amount }
import-read-more-topics = Further topics: { $amount }
import-read-members = Members: { $amount }
import-read-owners = Members: at least { $amount } (this view hides idle ones)
import-read-concurrency = Consumers in each process: { $amount }
import-read-lag = Total lag: { $amount }
import-read-consumed = Records consumed each second: { $amount }

## What was assumed.

import-host-ids = Members are static, each with its own group.instance.id. An id made from the host name survives a restart only where that name does: in a StatefulSet, not in a Deployment.
import-changing-ids = Members are static, but in a Deployment the host name, and so a group.instance.id made from it, changes at every restart.
import-given-id = Members are static. Each process is taken to have a group.instance.id of its own; two with the same one would fence each other.
import-shared-client-id = The consumers share one client.id, so their order in the group is random.
import-distinct-client-ids = Each consumer has its own client.id, so their order in the group is fixed.
import-defaults = Every setting that the paste does not give has its default for { $name }.
import-placeholder = { $name } is a placeholder, and its default was taken. The environment may set another value.
import-trailing-comment = A comment after a value was left out. Java would take it as part of the value, and the client would not start.
import-repeated = { $name } is given more than once, with different values. The last was taken.
import-other-group = The settings name the group "{ $name }", and the tool's output another. They were taken to be the same.
import-rebalancing = The group was rebalancing, so its members may be missing or about to change.
import-uneven-lag = Most of its topic’s lag is on { $name }, which may be hot or stuck. The scenario keeps it there.

## What was ignored.

import-unreadable = { $name } is set from a variable, or to something that the model does not have. Its default is used.
import-abandoned = No member owns any of { $name }, so the group is taken to have stopped reading it.
import-nothing-in = Nothing of use was found in piece { $name }.
import-unused = Not used by the model, and not kept: { $name }.

## Refusals.

import-which-group = There is more than one group here, or not the one asked for. Which group: { $name }?
import-which-profile = The settings differ by profile. Which profile is active: { $name }?
import-nothing-found = No consumer settings, group or topics were found. Give the consumer's settings, its ConsumerConfig log lines, or the output of kafka-consumer-groups --describe.
import-does-not-exist = This is the tool's error, not a description: the group or topic does not exist. Check its name, and run the command again.
import-tool-failed = This is the tool's error, not a description. Run the command again once it can reach the cluster.

## Questions.

import-ask-group = Group
import-ask-group-help = The one to simulate.
import-ask-profile = Profile
import-ask-profile-help = The one that is active in production.
import-ask-interval = Time between the snapshots
import-ask-interval-help = Such as 60s. It turns two sets of offsets into rates.
import-ask-processes = Processes
import-ask-processes-help = How many instances of the application run.
import-ask-partitions = Partitions
import-ask-partitions-help = Of each topic whose count is not in the paste.
import-ask-processing = Time for one record
import-ask-processing-help = How long your handler takes, such as 20ms or 1.5s.
import-ask-rate = Records a second
import-ask-rate-help = Written to all of the group's topics.
import-ask-backlog = Backlog
import-ask-backlog-help = Records already waiting at the start.
import-ask-commit = Commit style
import-ask-commit-help = When the application commits its offsets.
import-ask-stable-hosts = Host names survive a restart
import-ask-stable-hosts-help = True for a StatefulSet or fixed machines, false for a Deployment.

## The dialog.

import-paste = Settings and tool output
import-paste-help = Paste or drop any of these, together or one after another: the consumer's settings or the code that builds it, a Kubernetes manifest, its ConsumerConfig log lines, the output of kafka-consumer-groups --describe or kafka-topics --describe.
import-paste-more = Another piece, if you have one
import-private = This stays in your browser. Passwords and addresses never enter the scenario or its link.
import-add-files = Add files…
import-heading-read = Read
import-heading-assumed = Assumed
import-heading-ignored = Ignored
import-heading-questions = What the paste does not say
import-choose = Choose…
import-run = Simulate this group
import-read-client = Built on: { $name }
import-read-subscription = Subscribes to: { $name }
import-framework-commits = The commit style is the framework’s ({ $name }).
import-framework-default = The framework has its own default ({ $name }).
import-no-client = Nothing shows which client this is, so it has the rules and defaults of the { $name } client.
import-not-modelled = Not modelled, though it can make records or commits wait: { $name }. The real delay may differ.
import-run-together = Several settings share this line, and were read apart. Java would take all of it as one value.
import-repeated-key = A key near here is given twice, so Spring Boot would not start.
import-would-not-start = { $whose } would not start with this value of { $name }.
import-unknown-profile = None of these settings is for the profile that you named.
import-stores-offsets = The application stores offsets itself, and is taken to go on polling while it works. If it works on the polling thread, choose the commit style after_record.
import-from-a-log = The log shows only some members’ partitions, so the topics may have more. To see what happened in it, use Logs in the page, or groupscope logs.
import-subscriptions-differ = Some members hold none of a topic of which others hold several. They are taken to subscribe differently; a sticky assignor could do that too.
import-missing-rows = Rows are missing: the table shows { $shown } of at least { $all } partitions of { $name }. Members and lag may be far too low.
import-overruled = { $name }: the paste shows { $shown }, but your answer was taken. Clear it to use the paste’s.
import-no-unit = The time for one record has no unit, and was read as { $name }. For seconds, add an s.
import-misplaced = { $whose } does not pass { $name } on as it is written here, so it has no effect unless your own code reads it. What works is one value under { $working }.
import-no-effect = With { $whose }, { $name } does not do what it does in the Java client, and was not used.
import-foreign = This is named like { $name }, but nothing shows that it is the Kafka consumer’s. It was not used.
import-not-in-client = { $whose } has no { $name }, or not this value of it. It was not used.
import-unread = This seems to be about { $name }, but could not be read. It was not used.
import-wrong-sign = { $name } is written with the character { $sign }, which is not the plain one that the file needs.
import-on-line = Line { $line }: { $message }
import-in-piece = Piece { $piece }, line { $line }: { $message }
import-several-scenarios = More than one piece is a scenario. Give one, and the files to lay over it.
import-read-pods = Pods: { $name }
import-not-simulated = Of the manifests, this is not simulated: { $name }.
import-liveness = The manifest has a livenessProbe, but cannot show what it checks. If it fails when the consumer stops polling, set pods.liveness.no_poll_for.
