### Simplified Chinese, model-written. The notes for translators are in ../en/logs.ftl.

inferred = { $text }（推断）
phase-stable-unnumbered = 稳定
row-timeouts = 超时
key-unknown = 日志没有显示谁持有它
key-unknown-short = 未知
why-fell-silent = 此后再没有 { $name } 的音讯。推断它在此刻终止。
why-mostly-unknown = 原因在日志中看不出来
why-wait-unknown = 日志没有显示这 { $value } 在等什么。
why-wait-no-poll = { $name } 有 { $value } 没有调用 poll，组一直在等它。
why-trigger-unknown = 再均衡开始。日志没有显示原因。
logs-when = 从 { $from } 到 { $to }（{ $notes }）
logs-when-bare = 从 { $from } 到 { $to }
logs-the-group = 该组
logs-rebalanced = { $when }，{ $group } 完成了 { $number } 次再均衡。
logs-rebalanced-at-least = { $when }，{ $count ->
    [0] 这些日志没有显示 { $group } 再均衡了多少次
   *[other] { $group } 至少完成了 { $number } 次再均衡
}。
logs-cause-at = { $time } { $cause }
logs-separator = ；
logs-set-off = 起因：{ $list }。
logs-costliest = 代价最大的是：{ $cause }。它至少造成 { $paused } 的暂停。最长的一次为 { $longest }，主要是{ $reason }。
logs-costliest-untimed = 代价最大的可能是：{ $cause }。它的分区从它终止时起就停住了，而日志没有显示那是何时。
logs-count-joined = { $number } 次加入
logs-count-left = { $number } 次离开
logs-count-expired = { $number } 次会话过期
logs-count-poll-timeout = { $number } 次poll 超时
logs-count-grew = { $number } 次主题扩容
logs-count-subscribed = { $number } 次订阅变更
logs-count-unknown = { $number } 次日志未显示的起因
logs-count-second-rounds = { $number } 次为移交分区而进行的第二轮
logs-cause-joined = { $who } 加入
logs-cause-left = { $who } 离开
logs-cause-left-unexplained = { $who } 离开，但没有哪一行说明原因
logs-cause-expired = { $who } 的会话过期
logs-cause-poll-timeout = { $who } 没有在 max.poll.interval.ms 内调用 poll
logs-cause-grew = 某个主题增加了分区
logs-cause-subscribed = { $who } 更改了订阅
logs-cause-unknown = 日志未显示的起因
logs-cause-unknown-of = { $who } 发生了日志未显示的事
logs-gap-no-clients = 谁持有哪个分区：只有消费者自己的日志才会显示。
logs-gap-no-debug = 持有者和各轮再均衡：librdkafka 只在 debug=cgrp 时才记录。
logs-gap-only-warnings = 持有者和各轮再均衡：客户端在 INFO 级别才记录。
logs-gap-missing-members = 最多 { $count } 个没有日志的成员持有什么。请加入每个消费者的日志。
logs-gap-missing-rounds = 某些轮次的再均衡。broker 在 INFO 级别的完整日志里有全部记录。
logs-gap-no-broker = 某些再均衡的起因。协调该组的 broker 会在日志中写明每个原因。
logs-gap-no-settings = 部分消费者的配置，因此重演时使用默认值。Java 客户端启动时会列出自己的配置。
logs-gap-unknown-death = { $name } 何时失去音讯。这要由它的 session.timeout.ms 推算，但没有哪一行给出该值。
logs-gap-no-date = 日期：时间戳只有时刻。
logs-gap-older = 最近 23 小时之前的内容，已被略去。
logs-gap-overlong = 超过 1 MB 的行的末尾（{ $count } 行）。
logs-gap-set-back = { $name } 的准确时间：它的时钟被调慢了 { $time }。
logs-gap-set-forward = { $name } 的准确时间：它的时钟被调快了 { $time }。
logs-gap-records = 积压、延迟、重复以及回调所用的时间。任何日志级别都不会显示，监控指标里可能有。
logs-refusal-unreadable = 无法读取 { $name }：{ $detail }
logs-refusal-packed = { $name } 是压缩包。请先解压：只能读取纯文本和 gzip。
logs-refusal-endless-field = { $name } 看起来是 CSV，但其中有个引号在 1 MB 之内没有闭合。
logs-refusal-too-many-bytes = 日志解压后超过 4 GB。请只保留事故前后的几个小时。
logs-refusal-too-many-lines = 日志中关于消费者组的行超过 200,000 行。请只保留事故前后的几个小时，或选择一个组。
logs-refusal-too-large = 该组的消费者或分区数量超过了场景的上限。
logs-refusal-no-activity = 没有哪一行提到消费者组。需要的是 Java 客户端、Spring Kafka、KafkaJS 或 kafka-python 在 INFO 级别输出的 “Successfully joined group” 之类的行，librdkafka 在 debug=cgrp 时输出的行，或 broker 的 “Preparing to rebalance group”。
logs-refusal-no-stamps = { $name } 中有关于组的行，但没有时间。使用 kubectl logs 或 docker logs 时请加上 --timestamps。
logs-refusal-which-group = 要看哪个组？日志中有 { $detail }。
logs-refusal-entangled = 有多个进程都以 { $name } 的名义写日志，无法区分。请为每个进程提供一个文件，或给 kubectl logs 加上 --prefix。
logs-refusal-zones = { $ahead } 的时间戳比 { $behind } 快 { $time }。{ $name } 使用哪个时区？
logs-refusal-clocks = { $ahead } 的时钟似乎比 { $behind } 快 { $time }。要对齐吗？
logs-likeness = 与日志对比：{ $count } 轮中有 { $matched } 轮在 { $within } 秒之内开始，且起因同类。驱逐：此处 { $simulated } 次，日志中{ $logged ->
    [0] 未见
   *[other] 可见 { $logged } 次
}。
logs-causes = 组发生了什么变化
logs-gaps = 这些日志没有显示的内容
logs-bad-zone = 请用相对 UTC 的偏移给出时区，例如 +08:00。
logs-no-replay = 这些日志的信息太少，无法重演：需要消费者自己的日志，其中要有它的分区。
logs-caption = 数字只统计日志显示的内容。
logs-panel = 来自日志
logs-replay-panel = 重演
logs-title = 从日志看发生了什么
logs-pitch = 拖入或粘贴消费者的日志、broker 的日志，或两者都放。它们不会离开这个浏览器，也不会进入链接或存储。
logs-paste = 在此粘贴日志
logs-choose = 选择文件
logs-read = 读取
logs-sample = 试试示例事故
logs-again = 显示上次的日志
logs-reading = 正在读取日志…
logs-zone = 时区，例如 +08:00
logs-align = 对齐时钟
logs-keep = 保持原样
logs-replay = 重演
logs-replay-pitch = 模拟这个组，以便试用其他配置。
logs-close = 关闭日志
logs-back = 返回日志
logs-names = 重演中的名称
logs-lines = 作为依据的日志行
logs-not-shown = 日志不显示这些内容，重演可以。
logs-no-pause = 这些日志没有显示任何分区停住。请在组所在的行中选择一次再均衡。
logs-no-findings = 仅凭日志得不出结论。重演可以说明更多。
logs-export = 保存报告
logs-export-help = 一个 HTML 文件，含经过、图以及仅被引用的日志行。
logs-use-zone = 使用该时区
key-holder = 持有该分区的消费者
key-holder-short = 持有
logs-costliest-hidden = 代价最大的可能是：{ $cause }。这期间它一直持有分区，而日志没有显示这些分区落后了多少。
logs-replay-fitted = 事件的时刻，以及慢成员有多慢，都是按日志拟合的，并非实测。
