### Traditional Chinese, model-written. The notes for translators are in ../en/import.ftl.

import-read-partitions = { $name } 有 { $amount } 個分割區
import-read-produced = 每秒寫入 { $name } 的訊息數：{ $amount }
import-read-more-topics = 其他主題：{ $amount } 個
import-read-members = 成員數：{ $amount }
import-read-owners = 成員數：至少 { $amount }（這種輸出不顯示閒置的成員）
import-read-concurrency = 每個處理程序的消費者數：{ $amount }
import-read-lag = 總積壓：{ $amount }
import-read-consumed = 每秒消費的訊息數：{ $amount }

import-other-client = 這看起來是 { $name }。模型依據的是 Java 用戶端，兩者的預設值和時序有所不同。
import-spring-commits = 除非明確要求，Spring 會關閉自動提交，並替監聽器提交。
import-host-ids = 成員是靜態的，各有自己的 group.instance.id。由主機名稱得來的 ID，只有主機名稱不變時才能在重新啟動後保持：StatefulSet 可以，Deployment 不行。
import-changing-ids = 成員是靜態的，但 Deployment 的主機名稱每次重新啟動都會變，由它得來的 group.instance.id 也會跟著變。
import-given-id = 成員是靜態的。這裡假定每個處理程序各有自己的 group.instance.id；若兩個處理程序相同，就會互相排擠。
import-shared-client-id = 消費者共用一個 client.id，所以它們在群組內的順序是隨機的。
import-distinct-client-ids = 每個消費者各有自己的 client.id，所以它們在群組內的順序是固定的。
import-defaults = 貼上的內容中沒有給出的設定，一律採用 Java 用戶端的預設值。
import-placeholder = { $name } 是預留位置，這裡採用了它的預設值。實際環境中可能是別的值。
import-trailing-comment = 值後面的註解已被略去。Java 會把它當作值的一部分，導致用戶端無法啟動。
import-repeated = { $name } 出現了不止一次，且值不同。這裡採用最後一個。
import-other-group = 設定中的消費者群組是「{ $name }」，工具輸出中卻是另一個。這裡視為同一個群組。
import-rebalancing = 這個群組當時正在重新平衡，成員可能不全，或即將變化。
import-uneven-lag = { $name } 佔了所在主題的大部分積壓，可能是熱點，也可能卡住了。情境中的積壓是平均分布的。

import-unreadable = { $name } 的值來自變數，或是模型不支援的值，因此改用預設值。
import-spring-ignores = Spring Boot 沒有 { $key } 這個屬性，除非你自己的程式碼讀取它，否則用戶端仍使用預設值。有效的寫法是 spring.kafka.consumer.properties.{ $name }。
import-abandoned = { $name } 的分割區都沒有持有者，因此視為這個群組已不再消費它。
import-nothing-in = 第 { $name } 段內容中沒有可用的資訊。
import-unused = 模型用不到，也不會保留：{ $name }。

import-which-group = 這裡有多個群組，或者沒有指定的那個。請選擇消費者群組：{ $name }。
import-which-profile = 各個 profile 的設定不同。請選擇生效的 profile：{ $name }。
import-nothing-found = 沒有找到消費者設定、消費者群組或主題。請提供消費者的設定、ConsumerConfig 日誌，或 kafka-consumer-groups --describe 的輸出。
import-does-not-exist = 這是工具的錯誤訊息，而不是查詢結果：消費者群組或主題不存在。請檢查名稱，再執行一次。
import-tool-failed = 這是工具的錯誤訊息，而不是查詢結果。請在能連上叢集之後再執行一次。

import-ask-group = 消費者群組
import-ask-group-help = 要模擬哪一個。
import-ask-profile = Profile
import-ask-profile-help = 正式環境中生效的那一個。
import-ask-interval = 兩次快照的間隔
import-ask-interval-help = 例如 60s。用來從兩份位移算出速率。
import-ask-processes = 處理程序數
import-ask-processes-help = 應用程式執行了多少個執行個體。
import-ask-partitions = 分割區數
import-ask-partitions-help = 用於貼上的內容中沒有給出分割區數的每個主題。
import-ask-processing = 單則訊息耗時
import-ask-processing-help = 你的程式碼處理一則訊息要多久，例如 20ms 或 1.5s。
import-ask-rate = 每秒訊息數
import-ask-rate-help = 寫入這個群組所有主題的總速率。
import-ask-backlog = 初始積壓
import-ask-backlog-help = 一開始就在等待的訊息數。
import-ask-commit = 提交方式
import-ask-commit-help = 應用程式何時提交位移。
import-ask-stable-hosts = 重新啟動後主機名稱不變
import-ask-stable-hosts-help = StatefulSet 或固定的機器選 true，Deployment 選 false。

import-open = 匯入你的消費者群組
import-paste = 設定與工具輸出
import-paste-help = 可以一次或分幾次貼上、拖入以下任意內容：消費者的 properties、Spring 或 Quarkus 設定、Kubernetes manifest、ConsumerConfig 日誌，以及 kafka-consumer-groups --describe 或 kafka-topics --describe 的輸出。
import-paste-more = 如果還有別的內容，可以繼續貼上
import-private = 這些內容不會離開你的瀏覽器。密碼和位址絕不會寫入情境或連結。
import-add-files = 新增檔案…
import-heading-read = 已讀取
import-heading-assumed = 假設
import-heading-ignored = 已忽略
import-heading-questions = 還需要你補充
import-choose = 請選擇…
import-run = 模擬這個群組
