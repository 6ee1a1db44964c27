### Traditional Chinese, model-written. The notes for translators are in ../en/advice.ftl.

trial-as-written = 原情境
trial-deploy = 部署
trial-crash = 當機
trial-scale-out = 擴充
trial-slowdown = 變慢

advice-pitch = 調整診斷所指向的設定，重新模擬情境，並查看每種解法在部署、當機、擴充和變慢時的代價。
advice-start = 尋找更好的設定
advice-title = 試驗過的設定 · { $name }
advice-method = { $tried ->
    [1] 只模擬了目前的設定。
   *[other] 在原情境上試驗了 { $tried } 套設定。其他試驗用來顯示變更的代價。
}
advice-method-deploy = 部署時，每個消費者停機 { $downtime }。
advice-method-slowdown = 變慢時，每則訊息耗時 { $pace }，其間一個消費者凍結 { $hiccup }。
advice-method-seeds = { $seeds ->
    [1] 指標來自一個隨機種子。
   *[other] 指標是 { $seeds } 個隨機種子的中位數。
}
advice-now-holds = 目前的設定守住了承諾。
advice-now-broken = 目前的設定未守住承諾。
advice-holds = 守住了承諾。
advice-still-broken = 仍未守住承諾。
advice-left-out = 「{ $trial }」試驗無法進行。{ $why }
advice-invalid = 它的事件不適用於這個群組的設定。
advice-needless = 就這個情境裡發生的事而言，沒有值得修改的設定。換成別的事件，可能需要別的設定。
advice-none = 沒有找到既有幫助、又不會讓其他方面變差的設定。解決辦法見診斷。
advice-cures = 解決了「{ $title }」。
advice-trade-off = 選項 { $number }（有得有失）
advice-semicolon = ；
advice-no-consumers = 一開始沒有任何消費者，所以無從建議。
advice-current = 目前
advice-option = 選項 { $number }
advice-recommended = 選項 { $number }（推薦）
advice-side-by-side = 並排比較
advice-in-trial = { $trial }：{ $list }
advice-gains = 好處
advice-costs = 代價
advice-no-costs = 在這些試驗中沒有。
advice-steps = 修改之前
advice-one-deploy = 一次滾動部署即可安全完成。
advice-remaining = 仍然存在的問題
advice-compare = 在時間軸上比較
advice-format = 格式

snippet-as-java-properties = Java properties
snippet-as-spring-yaml = Spring YAML
snippet-as-spring-properties = Spring properties
snippet-as-spring-variables = Spring 環境變數
snippet-as-confluent-kafka = Python（confluent-kafka）
snippet-as-librdkafka-properties = librdkafka properties
snippet-as-kafka-python = Python（kafka-python）
snippet-as-kafkajs = JavaScript（KafkaJS）
snippet-as-words = 文字說明
snippet-own-settings = 你的其他設定寫在這裡。
snippet-at-the-end = 把以下內容加到 { $file } 或目前 profile 的檔案結尾。
snippet-only-spring-reads-variables = Spring Boot 會讀取這些變數，Kafka 內建的用戶端不會。
snippet-code-wins = @KafkaListener(properties) 或你自己的 ConsumerFactory 中的值優先於這些設定。
snippet-brokers = 在 broker 上設定：{ $setting }
snippet-remove = 刪除所有 { $name } 設定。
snippet-set = 把用戶端中相當於 { $name } 的設定改為 { $value }。
snippet-lacks = { $client } 沒有 { $name }。
snippet-id-from-host = 每個程序都要有自己的環境變數 HOSTNAME，且重新啟動後不變，如 StatefulSet 中那樣。
snippet-id-consumers = 同一程序中若有該群組的多個消費者，每個都要加上自己的後綴。
snippet-id-listeners = Spring 會依 concurrency 自動加上後綴。同一程序中若有該群組的多個監聽器，每個都要有自己的 ID。
snippet-id-provider = 需要 kafka-clients 3.5 或更新版本。如果已有 config.providers，請把 env 加進去。
snippet-id-in-compose = 在 Docker Compose 中請寫成 { $text }。
snippet-id-in-code = 修改程式碼：把 { $name } 設為該消費者獨有、且重新啟動後不變的名稱。
snippet-code = 修改程式碼：使其行為與情境中的 { $name }: { $value } 一致。
snippet-commit-after-batch = 修改程式碼：每批處理完後呼叫 { $call }。
snippet-commit-after-record = 修改程式碼：每筆記錄處理完後呼叫 { $call }，提交它的下一個偏移量。
snippet-commit-after-work = 修改程式碼：其他執行緒處理時繼續 poll，只提交已處理完的記錄。
snippet-store-after-work = 修改程式碼：一筆記錄及其之前的記錄都處理完後，才儲存它的偏移量。
snippet-acknowledge-after-work = 修改程式碼：記錄處理完後呼叫 acknowledge()。
snippet-work-in-listener = 修改程式碼：在監聽方法內完成處理，且不再接收 Acknowledgment 參數。
snippet-commit-on-revoke = 修改程式碼：在 { $callback } 中呼叫 { $call }。
snippet-commit-before-giving-up = 修改程式碼：交出分割區之前先提交。

step-bridge = 這需要兩次滾動部署，因為沒有共同分配器的成員不能待在同一個群組裡。第一次先把 partition.assignment.strategy 設為 { $bridge }；等所有成員都換好，再部署一次，只保留新的值。
step-to-kip-848 = Broker 和客戶端都必須是 Kafka 4.0 或更高版本；設定了 partition.assignment.strategy、session.timeout.ms 或 heartbeat.interval.ms 時客戶端會拒絕啟動。只要 group.consumer.migration.policy 允許，第一個新成員加入時 Kafka 就會轉換消費者組。
step-to-classic = 只要 group.consumer.migration.policy 允許，最後一個 KIP-848 成員離開時 Kafka 就會把消費者組轉換回去。
step-turn-eager = eager 重新平衡會先收回所有分割區，再重新分配。試驗中假定每個分割區為此耗時 { $time }；如果你的分割區要載入狀態，請設定 on_assign 後重新尋找。
step-stable-ids = 每個消費者都要有自己的 group.instance.id，且重新啟動後不變，例如 StatefulSet 的 Pod 名稱。請先停止舊處理程序，再啟動新處理程序。
step-shorter-session = 當機能更快被發現，但只要處理程序或網路停頓超過 { $time }，健康的消費者也會被踢出。
step-longer-session = 消費者當機後，它的分割區最長要等 { $time }。
step-longer-poll-interval = 卡住的消費者要過 { $time } 才會被發現，也可能把重新平衡拖住這麼久。
step-shorter-poll-interval = 卡住的消費者能更快被發現，但只要一批的處理超過 { $time }，健康的消費者也會被踢出。
step-read-from-earliest = 沒有已提交位移的群組，會把主題裡保留的訊息全部讀一遍。
step-change-brokers = 在 KIP-848 下，工作階段和心跳由 broker 決定，所以這會影響所有沒有個別設定這些值的群組。
step-commit-on-revoke = 這需要修改程式碼：重新平衡監聽器在交出分割區之前，必須先提交已處理的訊息。
step-commit-after-batch = 這需要修改程式碼：在呼叫 poll 的執行緒上處理完每一批，然後提交。broker 每批都會收到一次提交，試驗看不到這部分負載。

ranges-switch = { $seeds } 個亂數種子的波動範圍
ranges-playing = 正在模擬各個亂數種子…
ranges-failed = 有些亂數種子沒能完成模擬。
advice-show = 查看找到的設定
step-restart-together = { $client } 不能同時列出 eager 和 cooperative 分配器，所以無法透過滾動部署完成這項修改。請先停止所有成員，再用新值啟動。這次停機沒有模擬。
step-way-there = 已模擬遷移過程，即一次滾動釋出，其間兩種成員並存：{ $list }。
step-way-barred = 滾動釋出無法完成遷移：模擬中新成員退出了（{ $list }）。請先停止所有成員，或讓 Broker 允許遷移。

sweep-question = 什麼會改變這個結論？
sweep-pitch = 改變一個輸入，看各方案在哪裡互換優劣。
sweep-start = 改變一個輸入
sweep-title = { $figure }隨 { $path } 的變化
sweep-input = 輸入
sweep-values = 取值
sweep-values-help = 範圍，如 2..12 或 0..1s；或列表，如 2,4,8。
sweep-figure = 指標
sweep-apply = 繪製
sweep-playing = 正在執行每個取值…
sweep-table = 各個點。選擇一個可開啟它的執行。
sweep-open-point = 開啟取值為 { $value } 的執行
sweep-caption = 每條線是 { $seeds } 個種子的中位數，色帶是第 5 到第 95 百分位。
sweep-overridden = 這些方案有自己的值，保持不變：{ $names }。
sweep-lower-bounds = 有些執行在所計的事情結束前就停止了，所以其數字只是下限。
sweep-standard-trials = 場景沒有事件，所以承諾還必須經得住一次釋出和一次崩潰。
sweep-downstream = 在模型裡，無論有多少消費者，每條訊息的耗時都一樣：下游不會因負載而變慢。
sweep-no-crossing = 在這些取值中，沒有哪兩個方案明顯互換優劣。
sweep-crossing = 一旦{ $input ->
    [on-assign] 載入一個分割區超過約 { $value }
    [on-revoke] 交出一個分割區超過約 { $value }
    [processing] 一條訊息耗時超過約 { $value }
    [rate] 每秒到達超過約 { $value } 條訊息
    [consumers] 消費者多於約 { $value } 個
    [replicas] Pod 多於約 { $value } 個
   *[other] { $path } 超過約 { $value }
}，{ $better } 就優於 { $worse }（在 { $from } 與 { $to } 之間）。
sweep-never-holds = { $name } 在這些取值下都守不住承諾。
sweep-always-holds = { $name } 從 { $from } 起，在所有這些取值下都守住承諾。
sweep-holds-from = { $name }：在 { $path } 的這些取值中，守住承諾的最小值是 { $from }。
sweep-holds-between = { $name } 在 { $from } 到 { $to } 之間守住承諾，更高則不行。
sweep-holds-at-times = { $name } 在 { $from } 首次守住承諾，但並非每個更高的值都行。
sweep-mark-holds = 從 { $value } 起達標
sweep-at-value = 取 { $value } 時：{ $reason }
sweep-holds = 達標
sweep-broken = 未達標
sweep-assumed-field = 這個值是假定的。{ $help }
sweep-crossing-until = { $sentence }這一點只在不超過 { $value } 時是明確的。
