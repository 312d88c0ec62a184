"""Tells requests that another site's page made a browser send."""

import ipaddress
from urllib.parse import urlsplit

from fastapi import Request

_DEFAULT_PORTS = {"http": 80, "https": 443}


def is_loopback(host: str) -> bool:
    """For an address, or a name that no DNS server answers for."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.removesuffix(".").rpartition(".")[2] == "localhost"


def has_local_host(request: Request) -> bool:
    """A site that points its own name at 127.0.0.1 (DNS rebinding) still sends that name."""
    if "host" not in request.headers:  # HTTP/1.0, so no browser
        return True
    place = _place(f"http://{request.headers['host']}")
    listening_on = (request.scope.get("server") or [None])[0]
    return place is not None and (is_loopback(place[0]) or place[0] == listening_on)


def has_foreign_origin(request: Request, public_url: str | None) -> bool:
    # The browser's own verdict holds whatever a proxy does to Host. It gives none over plain
    # HTTP, except to loopback.
    site = request.headers.get("sec-fetch-site")
    if site in ("same-origin", "same-site", "cross-site"):
        return site != "same-origin"
    origin = request.headers.get("origin")
    if origin is None:
        return False
    # No page can set X-Forwarded-Host on another origin, since no CORS preflight is answered.
    forwarded = request.headers.get("x-forwarded-host", "").partition(",")[0].strip()
    scheme = origin.partition(":")[0]  # a proxy may have taken TLS off without saying so
    ours = (f"{scheme}://{request.headers.get('host', '')}", f"{scheme}://{forwarded}", public_url)
    place = _place(origin)
    return place is None or place not in [_place(url) for url in ours if url]


def _place(url: str) -> tuple[str, int] | None:
    """The host and port. None for what is no web address, such as the origin `null`."""
    try:
        parts = urlsplit(url)
        if parts.scheme in _DEFAULT_PORTS and parts.hostname and parts.username is None:
            return parts.hostname, parts.port or _DEFAULT_PORTS[parts.scheme]
    except ValueError:
        pass
    return None
