### 時間軸上方的結論，以及面板指標的統計範圍。

answer-session = { $when }，其分割區要等到工作階段逾時：{ $timeouts }。
answer-idle = { $time } 的事件無事可做。
answer-past-end = 本次模擬在 { $time } 的事件之前就結束了。
when-stretch = 從 { $from } 到 { $to }
when-with-caveats = { $when }（{ $caveats }）
caveat-only-in = 僅限 { $names }
caveat-others = 與另外 { $count } 個事件重疊
caveat-start-up = 不計啟動過程
caveat-unsettled = 先前的影響尚未平息
caveat-unfinished = 模擬結束時仍未平息
outcome-session = 等滿了 { $time } 的工作階段逾時
outcome-noticed = 在 { $time } 後才發現
outcome-noticed-and-skipped = 在 { $time } 後才發現，跳過了 { $skipped }
outcome-unnoticed = 過了 { $time } 仍未發現

answer-chart = 各方案付出的代價
answer-whole-run = 全程
answer-one-seed = { $scope }，單次執行
answer-partitions = 暫停的分割區
answer-partitions-help = 這段時間裡至少暫停過一次的分割區數。
answer-partition-seconds = 累計暫停（分割區·秒）
answer-partition-seconds-help = 各分割區暫停時間的總和：12 個分割區各暫停 5 秒，就是 60。
answer-part-of = { $part } / { $all }

panel-only = 這個群組
panel-simulated = { $name }（模擬）
head-partition-seconds = 分割區·秒累計暫停
caption-in-all = 全程：
caption-whole-run = 全程的指標
caption-warmed-up = 暖機之後、{ $time } 起的指標；訊息數從 0:00 算起
figures-zero = 皆為 0：{ $names }。
figures-folded = 另有 { $count } 項指標皆為 0
deviation = 模擬與這份實錄相比：{ $list }
deviation-of = { $name } { $value }
deviation-none = 相同
