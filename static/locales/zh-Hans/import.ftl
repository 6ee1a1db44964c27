### Simplified Chinese, model-written. The notes for translators are in ../en/import.ftl.

import-read-partitions = { $name } 有 { $amount } 个分区
import-read-produced = 每秒写入 { $name } 的消息数：{ $amount }
import-read-more-topics = 其他主题：{ $amount } 个
import-read-members = 成员数：{ $amount }
import-read-owners = 成员数：至少 { $amount }（这种输出不显示空闲的成员）
import-read-concurrency = 每个进程的消费者数：{ $amount }
import-read-lag = 总积压：{ $amount }
import-read-consumed = 每秒消费的消息数：{ $amount }

import-other-client = 这看起来是 { $name }。模型依据的是 Java 客户端，两者的默认值和时序有所不同。
import-spring-commits = 除非明确要求，Spring 会关闭自动提交，并替监听器提交。
import-host-ids = 成员是静态的，各有自己的 group.instance.id。由主机名得来的 ID，只有主机名不变时才能在重启后保持：StatefulSet 可以，Deployment 不行。
import-changing-ids = 成员是静态的，但 Deployment 的主机名每次重启都会变，由它得来的 group.instance.id 也会跟着变。
import-given-id = 成员是静态的。这里假定每个进程各有自己的 group.instance.id；若两个进程相同，就会互相排挤。
import-shared-client-id = 消费者共用一个 client.id，所以它们在组内的顺序是随机的。
import-distinct-client-ids = 每个消费者各有自己的 client.id，所以它们在组内的顺序是固定的。
import-defaults = 粘贴的内容中没有给出的配置，一律采用 Java 客户端的默认值。
import-placeholder = { $name } 是占位符，这里采用了它的默认值。实际环境中可能是别的值。
import-trailing-comment = 值后面的注释已被略去。Java 会把它当作值的一部分，导致客户端无法启动。
import-repeated = { $name } 出现了不止一次，且值不同。这里采用最后一个。
import-other-group = 配置中的消费者组是“{ $name }”，工具输出中却是另一个。这里视为同一个组。
import-rebalancing = 这个组当时正在再均衡，成员可能不全，或即将变化。
import-uneven-lag = { $name } 占了所在主题的大部分积压，可能是热点，也可能卡住了。场景中的积压是平均分布的。

import-unreadable = { $name } 的值来自变量，或是模型不支持的值，因此改用默认值。
import-spring-ignores = Spring Boot 没有 { $key } 这个属性，除非你自己的代码读取它，否则客户端仍使用默认值。有效的写法是 spring.kafka.consumer.properties.{ $name }。
import-abandoned = { $name } 的分区都没有持有者，因此视为这个组已不再消费它。
import-nothing-in = 第 { $name } 段内容中没有可用的信息。
import-unused = 模型用不到，也不会保留：{ $name }。

import-which-group = 这里有多个组，或者没有指定的那个。请选择消费者组：{ $name }。
import-which-profile = 各个 profile 的配置不同。请选择生效的 profile：{ $name }。
import-nothing-found = 没有找到消费者配置、消费者组或主题。请提供消费者的配置、ConsumerConfig 日志，或 kafka-consumer-groups --describe 的输出。
import-does-not-exist = 这是工具的错误信息，而不是查询结果：消费者组或主题不存在。请检查名称，再执行一次。
import-tool-failed = 这是工具的错误信息，而不是查询结果。请在能连上集群之后再执行一次。

import-ask-group = 消费者组
import-ask-group-help = 要模拟哪一个。
import-ask-profile = Profile
import-ask-profile-help = 生产环境中生效的那一个。
import-ask-interval = 两次快照的间隔
import-ask-interval-help = 例如 60s。用来从两份偏移量算出速率。
import-ask-processes = 进程数
import-ask-processes-help = 应用程序运行了多少个实例。
import-ask-partitions = 分区数
import-ask-partitions-help = 用于粘贴的内容中没有给出分区数的每个主题。
import-ask-processing = 单条消息耗时
import-ask-processing-help = 你的代码处理一条消息要多久，例如 20ms 或 1.5s。
import-ask-rate = 每秒消息数
import-ask-rate-help = 写入这个组所有主题的总速率。
import-ask-backlog = 初始积压
import-ask-backlog-help = 一开始就在等待的消息数。
import-ask-commit = 提交方式
import-ask-commit-help = 应用程序何时提交偏移量。
import-ask-stable-hosts = 重启后主机名不变
import-ask-stable-hosts-help = StatefulSet 或固定的机器选 true，Deployment 选 false。

import-open = 导入你的消费者组
import-paste = 配置与工具输出
import-paste-help = 可以一次或分几次粘贴、拖入以下任意内容：消费者的 properties、Spring 或 Quarkus 配置、Kubernetes manifest、ConsumerConfig 日志，以及 kafka-consumer-groups --describe 或 kafka-topics --describe 的输出。
import-paste-more = 如果还有别的内容，可以继续粘贴
import-private = 这些内容不会离开你的浏览器。密码和地址绝不会写入场景或链接。
import-add-files = 添加文件…
import-heading-read = 已读取
import-heading-assumed = 假设
import-heading-ignored = 已忽略
import-heading-questions = 还需要你补充
import-choose = 请选择…
import-run = 模拟这个组
