"""What the scheduler knows of a job, and a job to be diagnosed."""

from dataclasses import dataclass, replace

WAITING_STATES = frozenset({"PENDING", "REQUEUE_HOLD", "REQUEUE_FED", "RESV_DEL_HOLD"})
RUNNING_STATES = frozenset({"RUNNING", "CONFIGURING", "SUSPENDED", "STOPPED", "SIGNALING"})


@dataclass(frozen=True, slots=True)
class SlurmRecord:
    """One run of a Slurm job. Its text is the job's owner's, and is not masked yet."""

    id: str  # as squeue shows it: 512, or 512_3 for a task of an array
    number: str  # %j: each task of an array has its own
    name: str
    user: str
    uid: int | None
    state: str  # may go on, as in "CANCELLED by 1001"
    reason: str
    exit_code: str  # status:signal
    nodes: str  # as in gpu[01-04]
    start: float | None
    end: float | None
    run_time: str
    time_limit: str
    memory: str
    gpus: int | None
    folder: str
    peak_memory: str = ""
    failed_node: str = ""
    outputs: tuple[str, ...] = ()  # paths, or patterns such as %x-%j.out
    commands: tuple[str, ...] = ()  # the sbatch line, then those of srun
    earlier: tuple["SlurmRecord", ...] = ()  # the runs that were requeued, the oldest first

    @property
    def bare_state(self) -> str:
        return self.state.partition(" ")[0]

    @property
    def is_waiting(self) -> bool:
        return self.bare_state in WAITING_STATES

    @property
    def is_running(self) -> bool:
        return self.bare_state in RUNNING_STATES

    @property
    def has_ended(self) -> bool:
        return not (self.is_waiting or self.is_running)

    @property
    def has_failed(self) -> bool:
        """COMPLETING does not say yet, and a healthy job may ask to be REQUEUED."""
        return self.has_ended and self.bare_state not in ("COMPLETED", "COMPLETING", "REQUEUED")

    @property
    def waits_to_run_again(self) -> bool:
        return self.is_waiting and bool(self.earlier) and self.earlier[-1].has_ended

    @property
    def logged_run(self) -> "SlurmRecord":
        """The run that the job's log is about: while a requeued job waits, the one before."""
        if self.waits_to_run_again:
            return replace(self.earlier[-1], earlier=self.earlier[:-1])
        return self

    @property
    def gpu_hours(self) -> float | None:
        if self.gpus is None or self.start is None or self.end is None:
            return None
        return self.gpus * (self.end - self.start) / 3600


@dataclass(frozen=True, slots=True)
class Job:
    id: str
    paths: tuple[str, ...] = ()  # files, or folders that hold this job alone
    record: SlurmRecord | None = None
    is_named: bool = False  # someone said that the files are logs, whatever they are called
