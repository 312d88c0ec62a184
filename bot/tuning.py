"""Sets up the interpreter of a process that is ours alone. The Python API leaves its host's be."""

import atexit
import gc

# Modules, cases and lines make many objects and few cycles. At Python's own 700, a tenth of the
# time goes to looking for them.
_OBJECTS_BETWEEN_COLLECTIONS = 300_000


def tune_memory() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # or Python searches everything for cycles as it exits
    # glibc keeps freed memory up to twice the largest block that it has seen freed (see
    # M_MMAP_THRESHOLD). Otherwise each block of a log is given back, and faulted in again.
    bytes(8 << 20)
