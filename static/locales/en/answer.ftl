### The answer above the timelines, and what a panel's figures count.

## The sentence. It shares the headline's words.

answer-session =
    { $others ->
        [0] { $when }, its partitions waited out the session timeout: { $timeouts }.
       *[other] { $when }, their partitions waited out the session timeout: { $timeouts }.
    }
answer-idle = The event at { $time } had nothing to do.
answer-past-end = The run ends before the event at { $time }.
when-stretch = From { $from } to { $to }
when-with-caveats = { $when } ({ $caveats })
caveat-only-in = only in { $names }
caveat-others =
    { $count ->
        [one] overlapping 1 other event
       *[other] overlapping { $count } other events
    }
caveat-start-up = start-up aside
caveat-unsettled = amid earlier trouble
caveat-unfinished = not over when the run ends
outcome-session = waited out a session timeout of { $time }
outcome-noticed = noticed after { $time }
outcome-noticed-and-skipped = noticed after { $time } and skipped { $skipped }
outcome-unnoticed = had not noticed after { $time }

## The small chart

answer-chart = What it cost each variant
answer-whole-run = Whole run
answer-one-seed = { $scope }, one run
answer-partitions = Partitions paused
answer-partitions-help = How many partitions paused at least once in this stretch.
answer-partition-seconds = Partition-seconds paused
answer-partition-seconds-help = Paused time, summed over partitions: 12 partitions paused for 5 s make 60.
answer-part-of = { $part } of { $all }

## Panels and their figures

panel-only = This group
panel-simulated = { $name }, simulated
head-partition-seconds = partition-seconds paused
caption-in-all = In all:
caption-whole-run = Figures for the whole run
caption-warmed-up = Figures from { $time } on, after warm-up; records count from 0:00
figures-zero = 0 throughout: { $names }.
figures-folded =
    { $count ->
        [one] 1 more figure is 0 throughout
       *[other] { $count } more figures are 0 throughout
    }
deviation = The simulation, against this recording: { $list }
deviation-of = { $name } { $value }
deviation-none = the same
