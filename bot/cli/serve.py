"""firstfault serve"""

import argparse
import importlib
import logging
import os
import signal
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress

import uvicorn

from bot.errors import UsageError
from bot.service import logs
from bot.service.app import Channel, create_app
from bot.service.origins import is_loopback
from bot.service.settings import Settings, load, refuse_misspelt

log = logging.getLogger(__name__)

#: Each is a module bot.channels.NAME.channel, which stays off unless its settings are given.
CHANNELS: tuple[str, ...] = ("web", "github", "slack")

_LIBRARY_DEFAULTS = {
    "TQDM_DISABLE": "1",  # progress bars are not log lines
    # Requests run side by side, and a pool's idle threads spin on the cores that they need.
    "OPENBLAS_NUM_THREADS": "1",
    "TOKENIZERS_PARALLELISM": "false",
}
_TOKEN_NOTICE = """
Other machines can reach this server, so it asks for a token. Sign in at {url} with

    {token}

or send it as `Authorization: Bearer TOKEN`. `firstfault token` prints it again.
Set FIRSTFAULT_ACCESS_TOKEN to choose your own, or FIRSTFAULT_PUBLIC=true to let everyone in.
"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="the address; beyond loopback, the server asks for a token (default: %(default)s)",
    )
    parser.add_argument("--port", type=int, default=8000, help="the port (default: %(default)s)")


def run(args: argparse.Namespace) -> int:
    for name, value in _LIBRARY_DEFAULTS.items():  # before the channels import the libraries
        os.environ.setdefault(name, value)
    modules = [importlib.import_module(f"bot.channels.{name}.channel") for name in CHANNELS]
    serve(args.host, args.port, modules)
    return 0


def serve(host: str, port: int, channels: Sequence[Channel]) -> None:
    """Serves until SIGTERM or SIGINT, then ends the process."""
    refuse_misspelt()
    settings = load(Settings)
    logs.configure(settings.log_level)
    # RE2 lets go of the interpreter's lock hundreds of times an answer. Beside a thread that
    # is busy in Python, it would wait the default 5 ms each time to get it back.
    sys.setswitchinterval(0.0002)
    listener = _listen(host, port)
    address, port = listener.getsockname()[:2]
    published = settings.public_url is not None or not is_loopback(address)
    app = create_app(settings, channels, published=published)
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,  # it would print share links
        server_header=False,
        forwarded_allow_ips=settings.trusted_proxies,
        lifespan="on",
        ws="none",
        timeout_keep_alive=75,  # longer than a proxy's, or it reuses a closing connection
        timeout_graceful_shutdown=10,
    )
    server = uvicorn.Server(config)
    for number in (signal.SIGTERM, signal.SIGINT):  # uvicorn raises them again once it is done
        signal.signal(number, lambda *_: setattr(server, "should_exit", True))
    token = app.state.token
    log.info("listening", extra={"url": _url(address, port), "guarded": token is not None})
    if token and not settings.access_token:
        name = socket.gethostname() if address in ("0.0.0.0", "::") else address
        _show_token(token, settings.public_url or _url(name, port))
    server.run([listener])
    log.info("stopped")
    logging.shutdown()
    # A job that outlasted the drain has a thread that nothing can stop. It will run again.
    os._exit(0 if server.started else 1)


def _url(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def _show_token(token: str, url: str) -> None:
    """On standard output, apart from the log."""
    with suppress(OSError):  # a supervisor may have closed it
        print(_TOKEN_NOTICE.format(token=token, url=url), flush=True)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        reason = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise UsageError(f"cannot listen on --host {host} --port {port}: {reason}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
    return listener
