"""A consumer on kafka-python: a batch from each poll."""

import logging
from collections.abc import Iterable

from application import POLL_TIMEOUT_MS, Application, Partition, Records, obey, print_to_log, report
from kafka import ConsumerRebalanceListener, KafkaConsumer, __version__
from kafka.coordinator.assignors.cooperative_sticky import CooperativeStickyAssignor
from kafka.coordinator.assignors.range import RangePartitionAssignor
from kafka.coordinator.assignors.roundrobin import RoundRobinPartitionAssignor
from kafka.coordinator.assignors.sticky.sticky_assignor import StickyPartitionAssignor

TEXTS = ["bootstrap.servers", "group.id", "client.id", "group.instance.id", "auto.offset.reset"]
NUMBERS = [
    "session.timeout.ms",
    "heartbeat.interval.ms",
    "max.poll.interval.ms",
    "max.poll.records",
    "max.partition.fetch.bytes",
    "auto.commit.interval.ms",
    "metadata.max.age.ms",
]
LAYOUT = logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s")
ASSIGNORS = {
    "RangeAssignor": RangePartitionAssignor,
    "RoundRobinAssignor": RoundRobinPartitionAssignor,
    "StickyAssignor": StickyPartitionAssignor,
    "CooperativeStickyAssignor": CooperativeStickyAssignor,
}


# kafka-python has no type annotations, so its classes are unknown to the type checker.
class Listener(ConsumerRebalanceListener):  # type: ignore[misc]
    def __init__(self, application: Application) -> None:
        self.application = application

    def on_partitions_assigned(self, assigned: Iterable[Partition]) -> None:
        self.application.callback("assigned", assigned)

    def on_partitions_revoked(self, revoked: Iterable[Partition]) -> None:
        self.application.callback("revoked", revoked)

    def on_partitions_lost(self, lost: Iterable[Partition]) -> None:
        self.application.callback("lost", lost)


class LogTap(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        # This one comes at every poll.
        if not str(record.msg).startswith("need_rejoin"):
            cause = f" {record.exc_info[1]!r}" if record.exc_info else ""
            report(f"log {record.getMessage()}{cause}")
        if record.levelno >= logging.INFO:
            print_to_log(LAYOUT.format(record))


def consume(application: Application) -> None:
    config = {
        name.replace(".", "_"): int(value) if name in NUMBERS else value
        for name, value in application.settings.items()
        if name in TEXTS + NUMBERS
    }
    assignors = [ASSIGNORS[name] for name in application.assignors()]
    consumer = KafkaConsumer(**config, partition_assignment_strategy=assignors)
    consumer.subscribe(application.topics, listener=Listener(application))
    try:
        while not application.stopping.is_set():
            batch = [
                Records(topic, partition, range(records[0].offset, records[-1].offset + 1))
                for (topic, partition), records in consumer.poll(POLL_TIMEOUT_MS).items()
            ]
            if batch:
                application.process(batch)
    finally:
        consumer.close()


if __name__ == "__main__":
    logging.getLogger().addHandler(LogTap())
    logging.getLogger("kafka.coordinator").setLevel(logging.DEBUG)
    obey(f"kafka-python {__version__}", consume)
