"""Lists what may be logs in a folder, by names alone."""

import os
from collections.abc import Iterator
from dataclasses import dataclass

from bot.intake.records import Unread
from bot.intake.relevance import skipped_by_name

Entry = tuple[str, Unread | None]  # a path, and the reason not to read it if there is one


@dataclass(frozen=True)
class Listing:
    entries: list[Entry]
    subfolders: list[str]  # those to enter


def entries_under(folder: str) -> Iterator[Entry]:
    """At any depth."""
    waiting, visited = [folder], set[str]()
    while waiting:
        listing = listing_of(waiting.pop(), visited)
        yield from listing.entries
        waiting += reversed(listing.subfolders)


def listing_of(folder: str, visited: set[str]) -> Listing:
    """`visited` gains its subfolders: a link may lead to one that is read already, or upwards."""
    try:
        with os.scandir(folder) as found:
            children = sorted(found, key=lambda child: (child.is_symlink(), child.name))
    except OSError:
        return Listing([(folder, Unread.UNREADABLE)], [])
    listing, here = Listing([], []), os.path.join(os.path.realpath(folder), "")
    for child in children:
        if not os.path.isdir(child):
            listing.entries.append((child.path, skipped_by_name(child.name) or _why_no_file(child)))
        elif skipped_by_name(f"{child.name}/x"):
            listing.entries.append((child.path, Unread.NOT_A_LOG))
        else:
            real = os.path.join(os.path.realpath(child), "")
            if real not in visited and not here.startswith(real):
                visited.add(real)
                listing.subfolders.append(child.path)
    return listing


def _why_no_file(child: os.DirEntry[str]) -> Unread | None:
    """A pipe or a socket would block, and a broken link has lost its log."""
    if os.path.isfile(child):
        return None
    return Unread.NOT_A_LOG if os.path.exists(child) else Unread.UNREADABLE
