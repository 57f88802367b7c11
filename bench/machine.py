"""Cores, files and meters: what a measurement needs from the system."""

import gc
import os
import re
import resource
import sys
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import psutil

T = TypeVar("T")


def cpu_seconds(pid: int) -> float:
    """Of all threads, in user space and in the kernel."""
    times = psutil.Process(pid).cpu_times()
    return times.user + times.system


def family_cpu_seconds(pid: int) -> float:
    """With that of the processes which it has started, whether they still run or not."""
    return sum(sum(process.cpu_times()[:4]) for process in _family(pid))


def family_mib(pid: int) -> float:
    """Memory that the processes share counts once. Only Linux tells."""
    total = 0
    for process in _family(pid):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total / 2**20


def _family(pid: int) -> list[psutil.Process]:
    process = psutil.Process(pid)
    return [process, *process.children(recursive=True)]


def resident_kib(pid: int) -> float:
    return psutil.Process(pid).memory_info().rss / 1024


def peak_mib(pid: int) -> float:
    """The most that has been resident. Only Linux tells."""
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


@contextmanager
def apart(server: AbstractContextManager[T]) -> Iterator[T]:
    """Start a server on the last core and go on on the first, where the system allows. Children inherit their core."""
    if sys.platform != "linux":
        with server as started:
            yield started
        return
    cores = os.sched_getaffinity(0)
    try:
        os.sched_setaffinity(0, {max(cores)})
        with server as started:
            os.sched_setaffinity(0, {min(cores)})
            yield started
    finally:
        os.sched_setaffinity(0, cores)


@contextmanager
def folder_on_disk() -> Iterator[Path]:
    """Not under /tmp, which is often in memory, where a durable commit costs nothing."""
    with tempfile.TemporaryDirectory(prefix="straightface-", dir="/var/tmp") as folder:
        yield Path(folder)


@contextmanager
def no_collections() -> Iterator[None]:
    """A pause of the generator's would count as the server's latency."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def allow_many_sockets() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (20_000 if most == resource.RLIM_INFINITY else most, most))
