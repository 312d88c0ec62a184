"""Limits and mounts of the node, and jobs that are ended from outside."""

from tests.lab.scenario import EVERY_RANK, NO_RANK, TORCHRUN, Scenario, script

AS_USER = "unshare --map-user=1000 --map-group=1000"
USERS = (f"{AS_USER} true", "user namespaces, to run as an ordinary user")

LOADS_IMAGES = script("""
    images = [torch.zeros(3, 512, 512)] * 32
    for batch in DataLoader(images, batch_size=8, num_workers=1):
        batch.mean()
""")
SAVES = script("""
    if rank == 0:
        torch.save(nn.Linear(2048, 2048).state_dict(), "out/model.pt")
""")
WRITES_SHARDS = script("""
    if rank == 1:
        for shard in range(200):
            Path(os.environ.get("OUTPUT", "out"), f"shard{shard}.bin").write_bytes(bytes(65536))
""")
TRAINS_UNTIL_GO = script("""
    dist.barrier()
    Path("ready").touch()
    while not Path("go").exists():
        time.sleep(0.1)
    time.sleep(2)
""")

SCENARIOS = [
    Scenario(
        case="shm-too-small",
        job=LOADS_IMAGES,
        fault="mount -o remount,size=16m /dev/shm",
        ranks=EVERY_RANK,
        check="shm-size",
        advice="mount -o remount,size=32G /dev/shm",
        fix="mount -o remount,size=32G /dev/shm",
    ),
    Scenario(
        case="shm-full-no-semaphore",
        job=LOADS_IMAGES,
        fault="mount -o remount,size=256m /dev/shm\nfallocate -l 256M /dev/shm/left-behind",
        ranks=EVERY_RANK,
        check="shm-use",
        advice="Delete the files of your own jobs that have ended",
        fix="rm /dev/shm/left-behind",
    ),
    Scenario(
        case="shm-not-writable",
        job=LOADS_IMAGES,
        fault="mount -o remount,ro /dev/shm",
        ranks=EVERY_RANK,
        check="shm-writable",
        advice="mount -o remount,rw /dev/shm",
        fix="mount -o remount,rw /dev/shm",
    ),
    # A loop stands in for systemd-logind, and like it spares a user who lingers.
    Scenario(
        case="shm-removed-by-systemd",
        job=script("""
            mp.set_sharing_strategy("file_system")
            if rank == 1:
                for batch in DataLoader(torch.zeros(8, 64), num_workers=1):
                    time.sleep(0.5)
        """),
        fault=f"""
            mount -t tmpfs run /run && mkdir -p /run/systemd/system
            mount -t tmpfs state /var/lib/systemd && mkdir /var/lib/systemd/linger
            linger=/var/lib/systemd/linger/$({AS_USER} id -un 2>/dev/null)
            (until test -e "$linger"; do rm -f /dev/shm/torch_*; sleep 0.1; done &)
        """,
        command=f"{AS_USER} {TORCHRUN}",
        ranks=(1,),
        check="remove-ipc",
        check_under=AS_USER,
        advice="loginctl enable-linger",
        fix='touch "$linger"',
        needs=(USERS, ("test -d /var/lib/systemd", "a /var/lib/systemd to mount over")),
    ),
    Scenario(
        case="open-files-limit",
        job=script("""
            if rank == 1:
                shards = [open(f"out/shard{number}.bin", "wb") for number in range(400)]
        """),
        fault="ulimit -S -n 256",
        ranks=(1,),
        check="open-files",
        advice='ulimit -n "$(ulimit -Hn)"',
        fix='ulimit -n "$(ulimit -Hn)"',
    ),
    Scenario(
        case="open-files-shared-tensors",
        job=script("""
            kept = []
            for labels in DataLoader(torch.arange(400), num_workers=1):
                kept.append(labels)
        """),
        fault="ulimit -S -n 256",
        ranks=EVERY_RANK,
        check="open-files",
        advice="kept.append(labels.clone())",
        edit=("kept.append(labels)", "kept.append(labels.clone())"),
    ),
    Scenario(
        case="host-oom-killed",
        job=script("""
            if rank == 2:
                cache = torch.ones(2 << 30, dtype=torch.uint8)
        """),
        cgroup="memory",
        fault='echo 2G > "$LIMIT"',
        command="torchrun --nproc-per-node=3 train.py",
        ranks=(2,),
        check="oom-kills",
        advice="Raise the container's memory limit",
        fix='echo 6G > "$LIMIT"',
    ),
    Scenario(
        case="dataloader-worker-killed",
        job=script("""
            def decode(samples):
                return torch.ones(2 << 30, dtype=torch.uint8)[:8].clone()

            if rank == 1:
                list(DataLoader([0], num_workers=1, collate_fn=decode))
        """),
        cgroup="memory",
        fault='echo 2G > "$LIMIT"',
        ranks=(1,),
        check="oom-kills",
        advice="Raise the container's memory limit",
        fix='echo 6G > "$LIMIT"',
    ),
    Scenario(
        case="process-limit",
        job=script("""
            dist.barrier()
            if rank == 1:
                list(DataLoader(range(48), num_workers=48))
        """),
        cgroup="pids",
        fault='echo 48 > "$LIMIT"',
        ranks=(1,),
        check="pids-cgroup",
        advice="--pids-limit 32768",
        fix='echo 32768 > "$LIMIT"',
    ),
    Scenario(
        case="address-space-limit",
        job=script("""
            tokens = torch.from_file("tokens.bin", shared=True, size=64 << 30, dtype=torch.uint8)
        """),
        fault="truncate -s 64G tokens.bin\nulimit -S -v 32000000",
        ranks=EVERY_RANK,
        check="address-space",
        advice='ulimit -v "$(ulimit -Hv)"',
        fix='ulimit -v "$(ulimit -Hv)"',
    ),
    Scenario(
        case="disk-full",
        job=WRITES_SHARDS,
        fault="mount -t tmpfs -o size=4m disk out",
        ranks=(1,),
        check="disk-space",
        advice="write elsewhere",
        fix="mkdir large && export OUTPUT=large",
    ),
    Scenario(
        case="checkpoint-write-failed",
        job=SAVES,
        fault="mount -t tmpfs -o size=4m disk out",
        ranks=(0,),
        check="disk-space",
        advice="Make room for two",
        fix="mount -o remount,size=40m out",
    ),
    Scenario(
        case="read-only-file-system",
        job=WRITES_SHARDS,
        fault="mount -t tmpfs -o ro disk out",
        ranks=(1,),
        check="workdir-writable",
        advice="Point the output or cache at a writable folder",
        fix="mkdir mine && export OUTPUT=mine",
    ),
    Scenario(
        case="socket-path-too-long",
        job=script("""
            for batch in DataLoader(torch.zeros(2, 8), num_workers=1, timeout=10):
                batch.mean()
        """),
        fault="export TMPDIR=$PWD/$(printf 'experiment-%s/' 1 2 3 4 5 6 7 8); mkdir -p $TMPDIR",
        check="temp-path-length",
        advice="Use a short temporary folder",
        fix="export TMPDIR=$PWD/tmp",
    ),
    # XOP is in no CPU made since 2016. `cpu-flags` is about AVX, which this CPU has.
    Scenario(
        case="cpu-lacks-instructions",
        job=script('ctypes.CDLL("./librotate.so").rotate()'),
        fault="""
            echo 'unsigned x[64]; void rotate(void) {' > rotate.c
            echo 'for (int i = 0; i < 64; i++) x[i] = x[i] << 3 | x[i] >> 29; }' >> rotate.c
            cc -O3 -mxop -shared -fPIC -o librotate.so rotate.c
        """,
        ranks=EVERY_RANK,
        verdict="uncertain",
        advice="build it on this machine",
        fix="cc -O3 -march=native -shared -fPIC -o librotate.so rotate.c",
        programs=("cc",),
        needs=(("uname -m | grep x86 && ! grep -w xop /proc/cpuinfo", "x86 without XOP"),),
    ),
    Scenario(
        case="cpu-time-limit",
        job=script("""
            while rank == 1 and time.process_time() < 13:
                torch.rand(256, 256).sum()
        """),
        fault="ulimit -S -t 12",
        ranks=(1,),
        advice='ulimit -t "$(ulimit -Ht)"',
        fix='ulimit -t "$(ulimit -Ht)"',
    ),
    Scenario(
        case="terminal-hangup",
        job=TRAINS_UNTIL_GO,
        command=f"python terminal.py nohup {TORCHRUN}",
        ranks=NO_RANK,
        check="terminal-session",
        check_under="rm -f ready; python terminal.py",
        advice="setsid <COMMAND>",
        fixed_command=f"python terminal.py setsid {TORCHRUN}",
    ),
    Scenario(
        case="interrupted-by-keyboard",
        job=TRAINS_UNTIL_GO,
        command=f"python interrupt.py SIGINT {TORCHRUN}",
        verdict="uncertain",
        advice="Start the job again",
        fix="touch go",
        fixed_command=TORCHRUN,
    ),
]
