"""Reads the figures in PyTorch's out-of-memory error."""

import re

_AMOUNT = r"([\d.]{1,12}) ?([KMG]i?B|bytes)"
_UNITS = {"b": 1, "K": 1 << 10, "M": 1 << 20, "G": 1 << 30}
_OOM = {
    "asked": rf"Tried to allocate {_AMOUNT}",
    "total": rf"{_AMOUNT} total capacity|total capac\w+ of {_AMOUNT}",
    "free": rf"{_AMOUNT} (?:is )?free",
    "allocated": rf"{_AMOUNT} (?:already allocated|is allocated by)",
    "reserved": rf"{_AMOUNT} reserved in total",
    "unused": rf"{_AMOUNT} (?:is reserved by PyTorch but unallocated|cached)",
    "process": rf"this process has {_AMOUNT}",
}


def gpu_memory(message: str) -> str | None:
    """The value of the fact `gpu_memory`: whose memory is it?"""
    sizes = {}
    for name, pattern in _OOM.items():
        if match := re.search(pattern, message):
            number, unit = (group for group in match.groups() if group)
            if re.fullmatch(r"\d+(\.\d+)?", number):
                sizes[name] = float(number) * _UNITS[unit[0]]
    if not {"asked", "total", "free", "allocated"} <= sizes.keys():
        return None
    total = sizes["total"]
    reserved = sizes.get("reserved", sizes["allocated"] + sizes.get("unused", 0))
    # A CUDA context and NCCL's buffers take up to about 2 GiB that PyTorch does not count.
    ours = sizes.get("process", reserved + min(2 << 30, 0.3 * total))
    if sizes["asked"] > total:
        return "oversized"
    if total - sizes["free"] - ours > 0.3 * total:
        return "others"
    if reserved - sizes["allocated"] > max(sizes["asked"], 0.15 * total):
        return "fragmented"
    return "full"
