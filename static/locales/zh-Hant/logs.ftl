### Traditional Chinese, model-written. The notes for translators are in ../en/logs.ftl.

inferred = { $text }（推斷）
phase-stable-unnumbered = 穩定
row-timeouts = 超時
key-unknown = 日誌沒有顯示誰持有它
key-unknown-short = 未知
why-fell-silent = 此後再沒有 { $name } 的音訊。推斷它在此刻終止。
why-mostly-unknown = 原因在日誌中看不出來
why-wait-unknown = 日誌沒有顯示這 { $value } 在等什麼。
why-wait-no-poll = { $name } 有 { $value } 沒有呼叫 poll，組一直在等它。
why-trigger-unknown = 重新平衡開始。日誌沒有顯示原因。
logs-when = 從 { $from } 到 { $to }（{ $notes }）
logs-when-bare = 從 { $from } 到 { $to }
logs-the-group = 該組
logs-rebalanced = { $when }，{ $group } 完成了 { $number } 次重新平衡。
logs-rebalanced-at-least = { $when }，{ $count ->
    [0] 這些日誌沒有顯示 { $group } 重新平衡了多少次
   *[other] { $group } 至少完成了 { $number } 次重新平衡
}。
logs-cause-at = { $time } { $cause }
logs-separator = ；
logs-set-off = 起因：{ $list }。
logs-costliest = 代價最大的是：{ $cause }。它至少造成 { $paused } 的暫停。最長的一次為 { $longest }，主要是{ $reason }。
logs-costliest-untimed = 代價最大的可能是：{ $cause }。它的分割區從它終止時起就停住了，而日誌沒有顯示那是何時。
logs-count-joined = { $number } 次加入
logs-count-left = { $number } 次離開
logs-count-expired = { $number } 次會話過期
logs-count-poll-timeout = { $number } 次poll 超時
logs-count-grew = { $number } 次主題擴容
logs-count-subscribed = { $number } 次訂閱變更
logs-count-unknown = { $number } 次日誌未顯示的起因
logs-count-second-rounds = { $number } 次為移交分割區而進行的第二輪
logs-cause-joined = { $who } 加入
logs-cause-left = { $who } 離開
logs-cause-left-unexplained = { $who } 離開，但沒有哪一行說明原因
logs-cause-expired = { $who } 的會話過期
logs-cause-poll-timeout = { $who } 沒有在 max.poll.interval.ms 內呼叫 poll
logs-cause-grew = 某個主題增加了分割區
logs-cause-subscribed = { $who } 更改了訂閱
logs-cause-unknown = 日誌未顯示的起因
logs-cause-unknown-of = { $who } 發生了日誌未顯示的事
logs-gap-no-clients = 誰持有哪個分割區：只有消費者自己的日誌才會顯示。
logs-gap-no-debug = 持有者和各輪重新平衡：librdkafka 只在 debug=cgrp 時才記錄。
logs-gap-only-warnings = 持有者和各輪重新平衡：客戶端在 INFO 級別才記錄。
logs-gap-missing-members = 最多 { $count } 個沒有日誌的成員持有什麼。請加入每個消費者的日誌。
logs-gap-missing-rounds = 某些輪次的重新平衡。broker 在 INFO 級別的完整日誌裡有全部記錄。
logs-gap-no-broker = 某些重新平衡的起因。協調該組的 broker 會在日誌中寫明每個原因。
logs-gap-no-settings = 部分消費者的設定，因此重演時使用預設值。Java 客戶端啟動時會列出自己的設定。
logs-gap-unknown-death = { $name } 何時失去音訊。這要由它的 session.timeout.ms 推算，但沒有哪一行給出該值。
logs-gap-no-date = 日期：時間戳只有時刻。
logs-gap-older = 最近 23 小時之前的內容，已被略去。
logs-gap-overlong = 超過 1 MB 的行的末尾（{ $count } 行）。
logs-gap-set-back = { $name } 的準確時間：它的時鐘被調慢了 { $time }。
logs-gap-set-forward = { $name } 的準確時間：它的時鐘被調快了 { $time }。
logs-gap-records = 積壓、延遲、重複以及回呼所用的時間。任何日誌級別都不會顯示，監控指標裡可能有。
logs-refusal-unreadable = 無法讀取 { $name }：{ $detail }
logs-refusal-packed = { $name } 是壓縮包。請先解壓：只能讀取純文字和 gzip。
logs-refusal-endless-field = { $name } 看起來是 CSV，但其中有個引號在 1 MB 之內沒有閉合。
logs-refusal-too-many-bytes = 日誌解壓後超過 4 GB。請只保留事故前後的幾個小時。
logs-refusal-too-many-lines = 日誌中關於消費者組的行超過 200,000 行。請只保留事故前後的幾個小時，或選擇一個組。
logs-refusal-too-large = 該組的消費者或分割區數量超過了場景的上限。
logs-refusal-no-activity = 沒有哪一行提到消費者組。需要的是 Java 客戶端、Spring Kafka、KafkaJS 或 kafka-python 在 INFO 級別輸出的 「Successfully joined group」 之類的行，librdkafka 在 debug=cgrp 時輸出的行，或 broker 的 「Preparing to rebalance group」。
logs-refusal-no-stamps = { $name } 中有關於組的行，但沒有時間。使用 kubectl logs 或 docker logs 時請加上 --timestamps。
logs-refusal-which-group = 要看哪個組？日誌中有 { $detail }。
logs-refusal-entangled = 有多個行程都以 { $name } 的名義寫日誌，無法區分。請為每個行程提供一個檔案，或給 kubectl logs 加上 --prefix。
logs-refusal-zones = { $ahead } 的時間戳比 { $behind } 快 { $time }。{ $name } 使用哪個時區？
logs-refusal-clocks = { $ahead } 的時鐘似乎比 { $behind } 快 { $time }。要對齊嗎？
logs-likeness = 與日誌對比：{ $count } 輪中有 { $matched } 輪在 { $within } 秒之內開始，且起因同類。驅逐：此處 { $simulated } 次，日誌中{ $logged ->
    [0] 未見
   *[other] 可見 { $logged } 次
}。
logs-causes = 組發生了什麼變化
logs-gaps = 這些日誌沒有顯示的內容
logs-bad-zone = 請用相對 UTC 的偏移給出時區，例如 +08:00。
logs-no-replay = 這些日誌的資訊太少，無法重演：需要消費者自己的日誌，其中要有它的分割區。
logs-caption = 數字只統計日誌顯示的內容。
logs-panel = 來自日誌
logs-replay-panel = 重演
logs-title = 從日誌看發生了什麼
logs-pitch = 拖入或貼上消費者的日誌、broker 的日誌，或兩者都放。它們不會離開這個瀏覽器，也不會進入連結或儲存。
logs-paste = 在此貼上日誌
logs-choose = 選擇檔案
logs-read = 讀取
logs-sample = 試試示例事故
logs-again = 顯示上次的日誌
logs-reading = 正在讀取日誌…
logs-zone = 時區，例如 +08:00
logs-align = 對齊時鐘
logs-keep = 保持原樣
logs-replay = 重演
logs-replay-pitch = 模擬這個組，以便試用其他設定。
logs-close = 關閉日誌
logs-back = 返回日誌
logs-names = 重演中的名稱
logs-lines = 作為依據的日誌行
logs-not-shown = 日誌不顯示這些內容，重演可以。
logs-no-pause = 這些日誌沒有顯示任何分割區停住。請在組所在的行中選擇一次重新平衡。
logs-no-findings = 僅憑日誌得不出結論。重演可以說明更多。
logs-export = 儲存報告
logs-export-help = 一個 HTML 檔案，含經過、圖以及僅被引用的日誌行。
logs-use-zone = 使用該時區
key-holder = 持有該分割區的消費者
key-holder-short = 持有
logs-costliest-hidden = 代價最大的可能是：{ $cause }。這期間它一直持有分割區，而日誌沒有顯示這些分割區落後了多少。
logs-replay-fitted = 事件的時刻，以及慢成員有多慢，都是按日誌擬合的，並非實測。
