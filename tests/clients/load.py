"""Reads a JSON list of applications, and prints the settings that take effect in each.

Each is one file: Python that makes a `consumer`, or librdkafka's properties. Settings are reported
by the Java client's names. The one argument is the broker's address, which each file must name.
"""

import functools
import json
import logging
import logging.handlers
import re
import sys
from typing import Any
from unittest import mock

import confluent_kafka

Settings = dict[str, str]

LIBRDKAFKA_NAMES = {"topic.metadata.refresh.interval.ms": "metadata.max.age.ms"}
# It logs a setting that has two names under the first of them.
LIBRDKAFKA_ALIASES = {"fetch.message.max.bytes": "max.partition.fetch.bytes"}
LIBRDKAFKA_RESETS = {"smallest": "earliest", "largest": "latest", "error": "none"}


def librdkafka(program: str, variables: dict[str, Any]) -> Settings:
    """Asks librdkafka itself: with `debug=conf` it logs every setting that it has taken."""
    log = logging.handlers.BufferingHandler(capacity=sys.maxsize)
    logger = logging.getLogger("librdkafka")
    logger.setLevel(logging.DEBUG)
    logger.handlers = [log]
    logged = functools.partial(confluent_kafka.Consumer, debug="conf", logger=logger)
    with mock.patch("confluent_kafka.Consumer", logged):
        exec(program, variables)  # noqa: S102 (The snippet under test is a program.)
    variables["consumer"].poll(0)
    variables["consumer"].close()

    settings = {}
    for record in log.buffer:
        message = record.getMessage()
        if message.startswith("CONFWARN"):
            raise ValueError(message)
        # The Java client's name is a setting here too, but it finds no new partitions.
        if (match := re.search(r"\]:   (\S+) = (.*)", message)) and (
            match[1] not in LIBRDKAFKA_NAMES.values()
        ):
            settings[(LIBRDKAFKA_NAMES | LIBRDKAFKA_ALIASES).get(match[1], match[1])] = match[2]
    if reset := settings.get("auto.offset.reset"):
        settings["auto.offset.reset"] = LIBRDKAFKA_RESETS[reset]
    return settings


def kafka_python(program: str) -> Settings:
    variables: dict[str, Any] = {}
    exec(program, variables)  # noqa: S102 (The snippet under test is a program.)
    consumer = variables["consumer"]
    config = dict(consumer.config)
    consumer.close(autocommit=False)
    assignors = config["partition_assignment_strategy"]
    config["partition_assignment_strategy"] = ",".join(assignor.name for assignor in assignors)
    return {key.replace("_", "."): str(value) for key, value in config.items() if value is not None}


def start(name: str, text: str) -> Settings:
    if name.endswith(".properties"):
        lines = [line for line in text.splitlines() if line and not line.startswith("#")]
        config = dict(line.split("=", 1) for line in lines)
        program = "from confluent_kafka import Consumer\nconsumer = Consumer(config)"
        return librdkafka(program, {"config": config})
    return librdkafka(text, {}) if "confluent_kafka" in text else kafka_python(text)


def main() -> None:
    answers = []
    for application in json.load(sys.stdin):
        [(name, text)] = application["files"].items()
        try:
            if sys.argv[1] not in text:
                raise ValueError("it does not name the broker")
            answers.append(start(name, text))
        except Exception as refusal:  # noqa: BLE001 (Any refusal is an answer.)
            answers.append({"refused": repr(refusal)})
    json.dump(answers, sys.stdout)


if __name__ == "__main__":
    main()
