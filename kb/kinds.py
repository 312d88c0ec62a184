"""What a rule in kb/formats/ can say of a line. A line may be of several kinds."""

from enum import StrEnum


class Kind(StrEnum):
    # The parts of a stack trace.
    TRACEBACK = "traceback"  # its first line
    FRAME = "frame"
    OUTERMOST_FRAME = "outermost-frame"  # where a program's stack starts
    HELPER_FRAME = "helper-frame"  # where a thread's or a worker process's stack starts
    LIBRARY_FRAME = "library-frame"  # in an installed package or the standard library
    CHECKOUT_FRAME = "checkout-frame"  # in a well-known framework that runs from its repository
    RELAYING_FRAME = "relaying-frame"  # a library only passes on a call or a look-up there
    NATIVE_FRAME = "native-frame"
    NUMBERED_SOURCE = "numbered-source"
    DECORATION = "decoration"
    DIRECT_CAUSE = "direct-cause"  # the exception above caused the one below
    WHILE_HANDLING = "while-handling"  # the one below came while the one above was handled
    EXCEPTION = "exception"
    CLASS_NAME = "class-name"  # an exception only if it ends a stack
    WRAPPER = "wrapper"  # an exception that only announces the one inside it
    PROBE = "probe"  # an exception that programs provoke on purpose, to fall back on another way
    RELAY = "relay"  # a launcher now repeats the traceback of the worker that it names
    UNCAUGHT = "uncaught"  # the traceback below ended its process
    IGNORED = "ignored"  # the traceback below, or that starts at this frame, did not

    # What a frame says that the job was doing.
    IN_LOADING = "in-loading"  # of the model or a checkpoint
    IN_FORWARD = "in-forward"
    IN_BACKWARD = "in-backward"
    IN_OPTIMIZER = "in-optimizer"
    IN_EVALUATION = "in-evaluation"
    IN_GENERATION = "in-generation"
    IN_SAVING = "in-saving"

    # Messages.
    WARNING = "warning"
    PYTHON_WARNING = "python-warning"  # its source line follows
    ERROR = "error"  # logged; the process may go on
    SCRIPT_GOES_ON = "script-goes-on"  # a command failed, and the shell runs the next one
    SIDE_ERROR = "side-error"  # of a tool beside the job, such as git or a metrics uploader
    SERVER_REPLY = "server-reply"  # passes on the error of a server that the job called
    CRASH = "crash"  # the process does not outlive this line
    CRASH_INTRO = "crash-intro"  # the reason is on the next line
    NATIVE = "native"  # from C++ or a compiler, which print the reason before Python's exception
    HANDLED = "handled"  # the program says that it goes on
    HYPOTHETICAL = "hypothetical"  # speaks of what may happen
    CHATTER = "chatter"  # no error and no sign of work, whatever its words
    QUOTATION = "quotation"  # repeats a setting, code, a data sample or a model's text
    SAMPLE = "sample"  # opens a prompt or a model's text, which may run over many lines
    SAMPLE_END = "sample-end"

    # How processes end, and what one process's end does to the others.
    EXIT = "exit"  # a process ended with this `code` or `signal`
    FIRST_EXIT = "first-exit"  # the same, from a launcher that names the first to end
    SIGNAL_NAME = "signal-name"  # only mentions a signal
    STOP = "stop"  # the job was told to end
    SCHEDULER_STOP = "scheduler-stop"  # the same, with the scheduler's reason
    TIME_LIMIT = "time-limit"
    KILL_RECORD = "kill-record"  # the kernel or the scheduler says why a process vanished
    CHILD_FAILED = "child-failed"  # a parent says that a child failed, but not why
    CLEAN_UP = "clean-up"  # the launcher ends the remaining processes
    TIMEOUT = "timeout"  # waited in vain for another process
    LOST_PEER = "lost-peer"  # another process went away
    LEFTOVER = "leftover"  # what a dead attempt leaves for the next, such as a port still taken
    COLLECTIVE = "collective"  # names the `op`, `seq` and `size` that a rank waits in
    ABSENT_RANK = "absent-rank"  # names the `rank` that the others wait for
    OWN_RANK = "own-rank"  # names the `rank` that prints it
    IN_DATALOADER = "in-dataloader"

    # The dumps of a hung job.
    DUMPED_PROCESS = "dumped-process"  # py-spy's first line, with the `pid`
    DUMPED_THREAD = "dumped-thread"  # its frames follow, from the innermost
    DUMP_LABEL = "dump-label"  # names the `rank` of the dump below
    DUMP_DETAIL = "dump-detail"
    DUMP_TIMER = "dump-timer"  # faulthandler dumps because its timer ran out
    CRASH_DUMP = "crash-dump"  # it dumps because the process crashed
    LIVE_STACK = "live-stack"  # from `firstfault stacks`
    SAMPLED_FRAME = "sampled-frame"  # as py-spy prints it
    RECORDER = "recorder"  # the first line that intake writes for a flight recorder's dump
    GROUP_POSITION = "group-position"  # the others: how far the rank is in a process group
    WATCHDOG_POSITION = "watchdog-position"  # the same, from NCCL's watchdog
    STALLED = "stalled"  # `firstfault run --kill` ends the job

    # What a frame in such a dump says of its process.
    WAITS_FOR_RANKS = "waits-for-ranks"
    WAITS_FOR_GPU = "waits-for-gpu"
    WAITS_FOR_DATA = "waits-for-data"
    WAITS_FOR_LOCK = "waits-for-lock"
    LEAVING = "leaving"
    LAUNCHER_FRAME = "launcher-frame"
    RUNS_A_PROGRAM = "runs-a-program"
    WORKER_FRAME = "worker-frame"
    SHORT_LIBRARY_FRAME = "short-library-frame"

    # The job's course.
    LAUNCH = "launch"  # a launcher starts a job
    START = "start"  # a job is starting up; each of its ranks may print this
    JOB_ID = "job-id"  # gives the scheduler's number for the `job`
    RESTART = "restart"  # says that another attempt follows
    RESUME = "resume"  # the job starts from a checkpoint
    BATCH_SIZE_FOUND = "batch-size-found"  # a search has ended, or has met a size that fits
    STEP = "step"  # training advanced; may give `step`, `steps`, `epoch`, `epochs` and `loss`
    WORK = "work"  # other work advanced, such as loading or serving
    POLL = "poll"  # the job waits for a server, and says so again until it answers
    BAR = "bar"  # a progress bar, which is never buffered
    DIVERGED = "diverged"  # the loss is not finite
    CHECKPOINT = "checkpoint"  # gives the `path` that was saved
    FINISHED = "finished"  # the job says that it ran to its end
    CLOSING_WORDS = "closing-words"  # suggests the same, if little follows
    EPILOGUE = "epilogue"  # printed after the job, however it ended
    SHUTDOWN = "shutdown"  # a server ended in good order

    # Text that is not the job's.
    FENCE = "fence"
    MEASUREMENT = "measurement"  # the pre-flight script's output
    OWN_ANSWER = "own-answer"  # firstfault's own answer starts here
    OWN_ANSWER_END = "own-answer-end"  # the job's output goes on below


EXITS = frozenset({Kind.EXIT, Kind.FIRST_EXIT})
STOPS = frozenset({Kind.STOP, Kind.SCHEDULER_STOP, Kind.TIME_LIMIT})
PROGRESS = frozenset({Kind.STEP, Kind.WORK})
