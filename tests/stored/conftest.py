import pytest

from tests.service.fixtures import postgres  # noqa: F401
from tests.stored.upgrade import upgraded


@pytest.fixture(
    scope="module", params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)]
)
def site(request, tmp_path_factory):
    """SQLite's site has the model. PostgreSQL's has none, so only equal fingerprints match."""
    if request.param == "sqlite":
        settings = {"MODEL": ""}
    else:
        settings = {"DATABASE_URL": request.getfixturevalue("postgres").new_database()}
    with upgraded(request.param, tmp_path_factory.mktemp("stored"), settings) as started:
        yield started
