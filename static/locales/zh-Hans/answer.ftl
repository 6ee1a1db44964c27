### 时间线上方的结论，以及面板指标的统计范围。

answer-session = { $when }，其分区要等到会话超时：{ $timeouts }。
answer-idle = { $time } 的事件无事可做。
answer-past-end = 本次运行在 { $time } 的事件之前就结束了。
when-stretch = 从 { $from } 到 { $to }
when-with-caveats = { $when }（{ $caveats }）
caveat-only-in = 仅限 { $names }
caveat-others = 与另外 { $count } 个事件重叠
caveat-start-up = 不计启动过程
caveat-unsettled = 此前的影响尚未平息
caveat-unfinished = 运行结束时仍未平息
outcome-session = 等满了 { $time } 的会话超时
outcome-noticed = 在 { $time } 后才发现
outcome-noticed-and-skipped = 在 { $time } 后才发现，跳过了 { $skipped }
outcome-unnoticed = 过了 { $time } 仍未发现

answer-chart = 各方案付出的代价
answer-whole-run = 全程
answer-one-seed = { $scope }，单次运行
answer-partitions = 暂停的分区
answer-partitions-help = 这段时间里至少暂停过一次的分区数。
answer-partition-seconds = 累计暂停（分区·秒）
answer-partition-seconds-help = 各分区暂停时间之和：12 个分区各暂停 5 秒，就是 60。
answer-part-of = { $part } / { $all }

panel-only = 这个组
panel-simulated = { $name }（模拟）
head-partition-seconds = 分区·秒累计暂停
caption-in-all = 全程：
caption-whole-run = 全程的指标
caption-warmed-up = 预热之后、{ $time } 起的指标；消息数从 0:00 算起
figures-zero = 均为 0：{ $names }。
figures-folded = 另有 { $count } 项指标均为 0
deviation = 模拟与这份实录相比：{ $list }
deviation-of = { $name } { $value }
deviation-none = 相同
