"""Writes straight to descriptors, which the job may have made non-blocking or closed."""

import os
import select
from contextlib import suppress


def write_all(descriptor: int, data: bytes, patience: float | None = None) -> None:
    rest = memoryview(data)
    while rest:
        try:
            rest = rest[os.write(descriptor, rest) :]
        except BlockingIOError:
            if not select.select([], [descriptor], [], patience)[1]:
                raise


def show(text: str) -> None:
    with suppress(OSError):
        write_all(2, text.encode(errors="replace"))


def say(message: str) -> None:
    show(f"firstfault: {message}\n")
