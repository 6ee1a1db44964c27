### The command line. The page does not load these.

command-error = error: { $message }
command-note = note: { $message }
command-in-file = { $file }: { $message }
command-cannot-read = This cannot be read: { $cause }.
command-cannot-write = The output cannot be written: { $cause }.
command-unknown-variant = There is no variant "{ $name }". The scenario has: { $names }.
command-snippet = To paste
command-unsuited-format = --format { $format } does not suit { $client }. Choose from: { $formats }.
command-run-length = A run of { $length }

## groupscope assign

assign-on-line = line { $line }: { $message }
assign-not-a-group = This is not a group in JSON: { $cause }. `groupscope assign --help` shows one.
assign-list = This is a JSON list. Give one group a line, with no brackets around them or commas between them.
assign-empty = There is no group here. `groupscope assign --help` shows one.
assign-limit-text = This is past the limit of 16 MB of groups.
assign-limit-partitions = This is past the limit of 2,000,000 partitions over all groups.
assign-unknown-assignor = There is no assignor "{ $name }". Choose range, roundrobin, sticky, cooperative-sticky, uniform or server-range.
assign-repeated-id = Two members have the id "{ $name }".
assign-repeated-instance-id = Two members have the instance_id "{ $name }".
assign-not-a-partition = "{ $name }" in owned is not a topic and a number, such as "orders-0".
assign-missing-topic = The topic "{ $name }" is subscribed to but not listed in topics, so it has no partitions.
command-unknown-key = --key: no topic that this scenario expands has the key “{ $key }”. Counted keys are named key-1, key-2 and so on.
command-warning = warning: { $message }
command-assumed = { $label }: { $value } was assumed. Set it with --{ $flag }.
command-unanswered = { $label }: unknown. Set it with --{ $flag }.
command-choose-with = { $message } Choose with --{ $flag }.
command-empty-view = --from must come before --to, and before the end of the run at { $length }.

## groupscope check

check-no-expect = There is nothing to check, since the scenario has no expect. Add one, such as expect: {"{"}peak_delay_ms: 60s, lost: 0{"}"}.
check-verdict = { $broken ->
    [0] { $count ->
        [one] The bound holds
       *[other] All { $count } bounds hold
    }
    [one] { $count ->
        [one] The bound is broken
       *[other] 1 of { $count } bounds is broken
    }
   *[other] { $broken } of { $count } bounds are broken
}
check-as-written = The scenario was played as written, on { $seeds ->
    [one] one seed.
   *[other] { $seeds } seeds.
}
check-with-trials = The scenario has no events, so it was also put through a deploy and a crash, each on { $seeds ->
    [one] one seed.
   *[other] { $seeds } seeds.
}
check-no-promise = “{ $name }” promises nothing.
check-lower-bound = A figure with ≥ was still growing when its run ended, so a longer duration may break its bound.
check-variant = Variant
check-figure = Figure
check-bound = Bound
check-worst = Worst
check-result = Result
check-runs = { $broken ->
    [0] holds
   *[other] broken in { $broken } of { $runs }
}
check-broken = It reached { $worst } against a bound of { $most }, { $trial ->
    [deploy] in a deploy
    [crash] in a crash
   *[other] as written
} with seed { $seed }.
check-cause = Cause: { $title }.
check-no-cause = No finding accounts for it; the run shows what happened.
check-open = Open this run
check-not-modelled = This does not vouch for what is not modelled: { $names }.
command-bad-vary = --vary: { $message }
command-logs-group = Name one with --group.
command-logs-zone = Give it with --zone, such as --zone +08:00, or use --clocks align.
command-logs-clocks = Say --clocks align or --clocks keep.
command-no-page = This build has no page. Install one that has with: cargo install --locked --path .
command-cannot-listen = Cannot listen on port { $port }: { $cause }. Choose another with --port, or 0 for any.
