"""A consumer on librdkafka, through confluent-kafka: one record from each poll."""

import os
import re
import sys
import threading
import time

from application import POLL_TIMEOUT_MS, Application, Records, obey, print_to_log, report
from confluent_kafka import Consumer, libversion

SAME_NAMES = [
    "bootstrap.servers",
    "group.id",
    "client.id",
    "group.instance.id",
    "group.protocol",
    "group.remote.assignor",
    "session.timeout.ms",
    "heartbeat.interval.ms",
    "max.poll.interval.ms",
    "max.partition.fetch.bytes",
    "auto.commit.interval.ms",
    "auto.offset.reset",
    "enable.metrics.push",
]
ASSIGNORS = {
    "RangeAssignor": "range",
    "RoundRobinAssignor": "roundrobin",
    "CooperativeStickyAssignor": "cooperative-sticky",
}


def config_of(application: Application) -> dict[str, str]:
    settings = application.settings
    config = {name: settings[name] for name in SAME_NAMES if name in settings}
    if "metadata.max.age.ms" in settings:
        config["topic.metadata.refresh.interval.ms"] = settings["metadata.max.age.ms"]
    if "partition.assignment.strategy" in settings:
        names = [ASSIGNORS[name] for name in application.assignors()]
        config["partition.assignment.strategy"] = ",".join(names)
    return config | {"debug": "cgrp"}


def consume(application: Application) -> None:
    consumer = Consumer(config_of(application))
    consumer.subscribe(
        application.topics,
        on_assign=lambda _, partitions: application.callback("assigned", partitions),
        on_revoke=lambda _, partitions: application.callback("revoked", partitions),
        on_lost=lambda _, partitions: application.callback("lost", partitions),
    )
    try:
        while not application.stopping.is_set():
            message = consumer.poll(POLL_TIMEOUT_MS / 1000)
            if message is None:
                continue
            topic, partition, offset = message.topic(), message.partition(), message.offset()
            if message.error() or topic is None or partition is None or offset is None:
                report(f"log poll returned {message.error()}")
            else:
                application.process([Records(topic, partition, range(offset, offset + 1))])
    finally:
        consumer.close()


def tap_log() -> None:
    """Reports what librdkafka writes to standard error.

    A Python logger would be given each message only at the next poll, which is too late.
    """
    sys.stderr = os.fdopen(os.dup(2), "w")
    reading, writing = os.pipe()
    os.dup2(writing, 2)

    def pass_on() -> None:
        for line in os.fdopen(reading, errors="replace"):
            # By its own stamp, or a callback would be reported before the message that led to it.
            stamp = re.match(r"%\d\|([\d.]+)\|", line)
            age_us = round((time.time() - float(stamp[1])) * 1e6) if stamp else 0
            report(f"log {line.rstrip()}", age_us)
            print_to_log(line.rstrip())

    threading.Thread(target=pass_on, daemon=True).start()


if __name__ == "__main__":
    tap_log()
    obey(f"librdkafka {libversion()[0]}", consume)
