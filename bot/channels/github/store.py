"""What is kept about a repository. Deleting its row deletes the rest, and blocks late writers."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from bot.channels.github.records import Repository
from bot.service.database import Database, metadata
from indexer.issues import Fault

NO_INSTALLATION = 0  # the Action's and a preview's


def _repository() -> sa.Column[int]:
    owner = sa.ForeignKey("github_repositories.id", ondelete="CASCADE")
    return sa.Column("repository", sa.BigInteger, owner, primary_key=True)


_repositories = sa.Table(
    "github_repositories",
    metadata,
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("installation", sa.BigInteger, nullable=False, index=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("added_at", sa.Double, nullable=False),
    sa.Column("revision", sa.BigInteger, nullable=False, server_default="0"),
    sa.Column("since", sa.Text, nullable=False, server_default=""),
    sa.Column("page", sa.Integer, nullable=False, server_default="1"),
    sa.Column("reported", sa.Text, nullable=False, server_default=""),
    sa.Column("backlog", sa.Text, server_default=""),
)
_posts = sa.Table(
    "github_posts",
    metadata,
    _repository(),
    sa.Column("issue", sa.BigInteger, primary_key=True),
    sa.Column("step", sa.BigInteger, primary_key=True),
    sa.Column("landed", sa.Boolean, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
)
_faults = sa.Table(
    "github_faults",
    metadata,
    _repository(),
    sa.Column("issue", sa.BigInteger, primary_key=True),
    sa.Column("fingerprint", sa.Text, nullable=False),
    sa.Column("model", sa.Text, nullable=False),
    sa.Column("vector", sa.LargeBinary),
    sa.Column("revision", sa.BigInteger, nullable=False),
    sa.Index("ix_github_faults_revision", "repository", "revision"),
)


@dataclass(frozen=True)
class StoredRepository:
    """A repository that we serve."""

    id: int
    installation: int
    name: str
    added_at: float
    revision: int  # rises with each change of its faults
    since: str  # changes to closed issues are indexed up to this time of update...
    page: int  # ...and, among those from then on, up to this page
    reported: str  # a digest of the settings' problems that were last reported
    backlog: str | None  # the query for the next page of older issues; None after the oldest

    @property
    def scope(self) -> str:
        """Of its feedback."""
        return f"github:{self.id}"


@dataclass(frozen=True)
class Post:
    landed: bool  # False: it was sent, and we never learnt whether it arrived
    at: float


@dataclass(frozen=True)
class Store:
    database: Database

    def add(self, repository: Repository, installation: int) -> StoredRepository:
        change = {"installation": installation, "name": repository.full_name}
        insert = self.database.insert(_repositories).values(
            id=repository.id, added_at=time.time(), **change
        )
        upsert = insert.on_conflict_do_update(index_elements=["id"], set_=change)
        with self.database.begin() as connection:
            return StoredRepository(
                **connection.execute(upsert.returning(_repositories)).one()._asdict()
            )

    def get(self, repository: int) -> StoredRepository | None:
        return next(iter(self.all(id=repository)), None)

    def all(self, **equal: int) -> list[StoredRepository]:
        with self.database.begin() as connection:
            rows = connection.execute(sa.select(_repositories).filter_by(**equal))
            return [StoredRepository(*row) for row in rows]

    def change(self, repository: int, **values: str | int | None) -> None:
        with self.database.begin() as connection:
            connection.execute(_repositories.update().filter_by(id=repository).values(values))

    def delete(self, repository: int) -> None:
        with self.database.begin() as connection:
            connection.execute(_repositories.delete().filter_by(id=repository))

    def post(self, repository: int, issue: int, step: int) -> Post | None:
        query = sa.select(_posts.c.landed, _posts.c.at)
        with self.database.begin() as connection:
            found = query.filter_by(repository=repository, issue=issue, step=step)
            row = connection.execute(found).first()
        return Post(*row) if row else None

    def note_post(self, repository: int, issue: int, step: int, landed: bool) -> None:
        key = {"repository": repository, "issue": issue, "step": step}
        change = {"landed": landed, "at": time.time()}
        insert = self.database.insert(_posts).values(key | change)
        with self.database.begin() as connection:
            connection.execute(insert.on_conflict_do_update(index_elements=[*key], set_=change))

    def drop_post(self, repository: int, issue: int, step: int) -> None:
        with self.database.begin() as connection:
            drop = _posts.delete().filter_by(repository=repository, issue=issue, step=step)
            connection.execute(drop)

    def save_faults(self, repository: int, faults: Sequence[Fault], model: str) -> None:
        """A fault without a fingerprint stays as a row, so that replicas see it go."""
        bump = _repositories.update().filter_by(id=repository)
        bump = bump.values(revision=_repositories.c.revision + 1)
        insert = self.database.insert(_faults)
        upsert = insert.on_conflict_do_update(
            index_elements=["repository", "issue"],
            set_={n: insert.excluded[n] for n in ("fingerprint", "model", "vector", "revision")},
        )
        with self.database.begin() as connection:
            revision = connection.scalar(bump.returning(_repositories.c.revision))
            if revision is not None and faults:
                shared = {"repository": repository, "model": model, "revision": revision}
                connection.execute(upsert, [vars(fault) | shared for fault in faults])

    def faults_after(self, repository: int, revision: int, model: str) -> list[Fault]:
        """Another model's vectors are left out."""
        columns = _faults.c
        vector = sa.case((columns.model == model, columns.vector))
        query = sa.select(columns.issue, columns.fingerprint, vector).where(
            columns.repository == repository, columns.revision > revision
        )
        with self.database.begin() as connection:
            return [Fault(*row) for row in connection.execute(query)]

    def faults_of_other_models(self, repository: int, model: str, limit: int) -> list[Fault]:
        columns = _faults.c
        query = sa.select(columns.issue, columns.fingerprint).where(
            columns.repository == repository, columns.fingerprint != "", columns.model != model
        )
        with self.database.begin() as connection:
            return [Fault(*row) for row in connection.execute(query.limit(limit))]
