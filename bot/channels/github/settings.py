"""The FIRSTFAULT_GITHUB_ settings."""

from typing import Annotated

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from pydantic import Field, SecretStr, field_validator
from urllib3.util import parse_url

from bot.errors import UsageError
from bot.service.settings import BaseUrl, EnvironmentSettings

WEBHOOK_ROUTE = "/github/webhook"
GITHUB_COM = "https://github.com"
_GITHUB_COM_STORAGE = (
    "objects.githubusercontent.com",
    "github-production-repository-file-5c1aeb.s3.amazonaws.com",
    "github-production-user-asset-6210df.s3.amazonaws.com",  # pictures
    "user-images.githubusercontent.com",  # pictures in older issues
)

Origin = tuple[str, str, int]  # scheme, host, port


def origin_of(url: str) -> Origin:
    """Parsed by the library that connects, so that a check and a request cannot disagree."""
    parts = parse_url(url)
    if parts.scheme not in ("http", "https") or not parts.host or parts.auth:
        raise ValueError("should be hosts such as files.example.com, separated by commas")
    return parts.scheme, parts.host, parts.port or (443 if parts.scheme == "https" else 80)


def _origins(listed: str) -> frozenset[Origin]:
    hosts = listed.replace(",", " ").split()
    return frozenset(origin_of(host if "://" in host else f"https://{host}") for host in hosts)


class GitHubSettings(EnvironmentSettings):
    github_app_id: Annotated[str, Field(pattern=r"^[\w.]+$")] | None = None
    github_private_key: SecretStr | None = None
    github_webhook_secret: SecretStr | None = None
    github_api_url: BaseUrl = "https://api.github.com"
    github_web_url: BaseUrl | None = None
    github_attachment_hosts: str | None = None

    @field_validator("github_private_key")
    @classmethod
    def _is_a_key(cls, value: SecretStr | None) -> SecretStr | None:
        if value is None:
            return None
        # Environment files hold a key on one line, and `docker --env-file` keeps its quotes.
        pem = value.get_secret_value().strip().strip("'\"").replace("\\n", "\n")
        try:
            key = load_pem_private_key(pem.encode(), None, unsafe_skip_rsa_key_validation=True)
        except (ValueError, TypeError, UnsupportedAlgorithm):
            key = None
        if not isinstance(key, RSAPrivateKey):
            raise ValueError("should be the text of the App's .pem file, not its path")
        return SecretStr(pem)

    @field_validator("github_attachment_hosts")
    @classmethod
    def _are_hosts(cls, value: str | None) -> str | None:
        _origins(value or "")
        return value

    @property
    def web_url(self) -> str:
        """https://HOST for Enterprise Server's https://HOST/api/v3, and for https://api.HOST."""
        api = self.github_api_url
        if api.endswith("/api/v3"):
            return self.github_web_url or api.removesuffix("/api/v3")
        return self.github_web_url or api.replace("://api.", "://", 1)

    @property
    def attachment_origins(self) -> frozenset[Origin]:
        storage = _GITHUB_COM_STORAGE if self.web_url == GITHUB_COM else ()
        return _origins(self.github_attachment_hosts or ",".join([self.web_url, *storage]))

    @property
    def is_used(self) -> bool:
        return bool(self.github_app_id or self.github_private_key or self.github_webhook_secret)

    def require(self, *names: str) -> None:
        missing = [f"FIRSTFAULT_{name.upper()}" for name in names if getattr(self, name) is None]
        if missing:
            raise UsageError(
                f"set {' and '.join(missing)}; `firstfault github register` creates the App "
                "and its settings"
            )
