"""What the Python consumers share: the director's commands, reports, and sleeping for work.

Commands and reports are those of ConsumerMain.java. A process plays one consumer at a time.
"""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

POLL_TIMEOUT_MS = 100
PROBE_PERIOD_US = 25_000
# Sleeps overshoot. Up to this much is taken off the next, so that a batch keeps its length.
CARRIED_OVERSHOOT_US = 2_000

_seat = "0"


class Partition(Protocol):
    @property
    def topic(self) -> str: ...

    @property
    def partition(self) -> int: ...


class Records(NamedTuple):
    """Neighbouring records of one partition."""

    topic: str
    partition: int
    offsets: range


def now_us() -> int:
    return time.monotonic_ns() // 1_000


def report(event: str, age_us: int = 0) -> None:
    """Writes one line at once, so that a kill loses nothing."""
    line = f"{now_us() - age_us} {_seat} {event}".replace("\n", " ")
    # A pipe keeps a write whole among those of other threads only up to 4096 bytes.
    os.write(sys.stdout.fileno(), line.encode()[:4000] + b"\n")


def print_to_log(text: str) -> None:
    """Passes on what a log file would hold, if the director keeps those."""
    if "KEEP_LOGS" in os.environ:
        report("printed " + text.replace("\n", "\x1f"))


class Application:
    """One consumer's settings, under the Java client's names, and its work."""

    def __init__(self, settings: dict[str, str]) -> None:
        self.settings = settings
        self.topics = settings["application.topics"].split(",")
        self.processing_us = self._own("processing_us")
        self.stopping = threading.Event()
        self.abandoned = threading.Event()

    def assignors(self) -> list[str]:
        """The names of the Java client's classes, without their package."""
        classes = self.settings["partition.assignment.strategy"].split(",")
        return [name.rpartition(".")[2] for name in classes]

    def process(self, batch: list[Records]) -> None:
        for topic, partition, offsets in batch:
            report(f"handed {topic}-{partition} {offsets.start} {len(offsets)}")
        report(f"batch {sum(len(records.offsets) for records in batch)}")
        done_us = now_us()
        for topic, partition, offsets in batch:
            for offset in offsets:
                done_us = max(done_us, now_us() - CARRIED_OVERSHOOT_US) + self.processing_us
                self._work(done_us - now_us())
                report(f"record {topic}-{partition} {offset}")
        report("batch-end")

    def callback(self, kind: str, partitions: Iterable[Partition]) -> None:
        names = sorted(f"{each.topic}-{each.partition}" for each in partitions)
        report(" ".join([kind, *names]))
        self._work(len(names) * self._own("on_assign_us" if kind == "assigned" else "on_revoke_us"))
        report("callback-end")

    def _own(self, key: str) -> int:
        return int(self.settings.get(f"application.{key}", "0"))

    def _work(self, for_us: int) -> None:
        self.abandoned.wait(for_us / 1e6)


def _probe_lateness(exited: threading.Event) -> None:
    while not exited.is_set():
        due_us = now_us() + PROBE_PERIOD_US
        time.sleep(PROBE_PERIOD_US / 1e6)
        if (late_us := now_us() - due_us) >= 1_000:
            report(f"late {late_us}")


def _live(consume: Callable[[Application], None], application: Application) -> None:
    exited = threading.Event()
    threading.Thread(target=_probe_lateness, args=[exited], daemon=True).start()
    try:
        consume(application)
        report("exited closed")
    except Exception as error:  # noqa: BLE001 (Whatever ends it is recorded.)
        report(f"log {error!r}")
        report(f"exited fatal {type(error).__name__}")
    exited.set()


def obey(library: str, consume: Callable[[Application], None]) -> None:
    """Runs `consume` for each start, until the director goes away."""
    global _seat
    applications: dict[str, Application] = {}
    for line in sys.stdin:
        seat, command, *arguments = line.rstrip("\n").split("\t")
        if command == "start":
            _seat = seat
            report(f"library {library}")
            applications[seat] = Application(dict(pair.split("=", 1) for pair in arguments))
            threading.Thread(target=_live, args=[consume, applications[seat]], daemon=True).start()
        elif command == "pace":
            applications[seat].processing_us = int(arguments[0])
        elif command == "stop":
            applications[seat].stopping.set()
        elif command == "abandon":
            applications[seat].stopping.set()
            applications[seat].abandoned.set()
        else:
            raise ValueError(f"unknown command: {line}")
