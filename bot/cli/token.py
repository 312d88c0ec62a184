"""firstfault token"""

import argparse
from contextlib import closing

from bot.errors import UsageError
from bot.service import access_token
from bot.service.database import open_existing
from bot.service.settings import Settings, load


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Run it as the server's user, with the server's FIRSTFAULT_ settings."


def run(args: argparse.Namespace) -> int:
    settings = load(Settings)
    if settings.public:
        raise UsageError("FIRSTFAULT_PUBLIC is true, so the server asks for no token")
    print(settings.access_token.get_secret_value() if settings.access_token else _stored(settings))
    return 0


def _stored(settings: Settings) -> str:
    with closing(open_existing(settings)) as database:
        token = access_token.stored(database)
    if token is None:
        raise UsageError(
            "the server has made no token; it makes one when it listens beyond loopback"
            " or has FIRSTFAULT_PUBLIC_URL"
        )
    return token
