# Each cause's `blame` and `rerun`; docs/usage.md explains the values. A case may override either.
# A wrong `yes` loops a job and a wrong `elsewhere` drains a good node, so say `unknown` unless
# it holds for 19 failures in 20.

# The host
shm-too-small: {blame: environment, rerun: no}
shm-files-removed: {blame: environment, rerun: unknown}
shm-not-accessible: {blame: environment, rerun: no}
open-files-limit: {blame: environment, rerun: no}
host-oom: {blame: resources, rerun: no}
mmap-limit: {blame: environment, rerun: no}
process-limit: {blame: environment, rerun: no}
inotify-limit: {blame: environment, rerun: no}
memlock-limit: {blame: environment, rerun: no}
disk-full: {blame: resources, rerun: no}
storage-io: {blame: hardware, rerun: unknown}
file-permission: {blame: environment, rerun: no}
socket-path-too-long: {blame: environment, rerun: no}
nccl-host-memory: {blame: environment, rerun: no}
cpu-instructions: {blame: environment, rerun: no}
windows-pagefile: {blame: resources, rerun: no}

# The job
terminal-hangup: {blame: environment, rerun: unknown}
time-limit: {blame: resources, rerun: no}
job-cancelled: {blame: outside, rerun: unknown}
job-hung: {blame: unknown, rerun: unknown}

# Before the program starts
shell-script-slip: {blame: code, rerun: no}
shell-environment: {blame: environment, rerun: no}
request-refused: {blame: code, rerun: no}
job-pending: {blame: unknown, rerun: unknown}
container-cannot-start: {blame: environment, rerun: unknown}
ray-start-up: {blame: environment, rerun: unknown}

# GPUs
gpu-oom: {blame: resources, rerun: no}
gpu-busy: {blame: environment, rerun: unknown}
gpu-not-visible: {blame: environment, rerun: no}
gpu-driver-too-old: {blame: environment, rerun: no}
gpu-driver-mismatch: {blame: environment, rerun: unknown}
gpu-driver-state: {blame: environment, rerun: unknown}
gpu-arch-unsupported: {blame: environment, rerun: no}
gpu-feature-unsupported: {blame: code, rerun: no}
gpu-fabric-manager: {blame: environment, rerun: elsewhere}
gpu-hardware-fault: {blame: hardware, rerun: elsewhere}
gpu-p2p-broken: {blame: environment, rerun: no}
gpu-index-out-of-range: {blame: environment, rerun: no}
gpu-duplicate: {blame: environment, rerun: no}
gpu-display-watchdog: {blame: environment, rerun: no}
cuda-device-assert: {blame: code, rerun: no}
cuda-illegal-access: {blame: unknown, rerun: unknown}
cuda-after-fork: {blame: code, rerun: no}

# Installed software
torch-cpu-build: {blame: environment, rerun: no}
cuda-library-missing: {blame: environment, rerun: no}
cuda-library-conflict: {blame: environment, rerun: no}
cuda-toolkit-mismatch: {blame: environment, rerun: no}
extension-abi-mismatch: {blame: environment, rerun: no}
compiler-toolchain: {blame: environment, rerun: no}
system-library: {blame: environment, rerun: no}
python-module-missing: {blame: environment, rerun: no}
package-version-conflict: {blame: environment, rerun: no}
openmp-conflict: {blame: environment, rerun: no}
backend-unavailable: {blame: environment, rerun: no}
native-crash: {blame: unknown, rerun: unknown}
build-cache-stale: {blame: environment, rerun: unknown}

# The launch
port-in-use: {blame: environment, rerun: unknown}
rendezvous-unreachable: {blame: environment, rerun: unknown}
hostname-unresolved: {blame: environment, rerun: no}
network-interface-wrong: {blame: environment, rerun: no}
world-size-mismatch: {blame: environment, rerun: no}
launcher-env-missing: {blame: environment, rerun: no}
launcher-remote-start: {blame: environment, rerun: no}
local-rank-argument: {blame: code, rerun: no}
process-group-init: {blame: code, rerun: no}
rdma-fault: {blame: unknown, rerun: unknown}
script-arguments: {blame: code, rerun: no}

# Training
collective-mismatch: {blame: code, rerun: no}
ddp-unused-parameters: {blame: code, rerun: no}
ddp-marked-ready-twice: {blame: code, rerun: no}
ddp-model-mismatch: {blame: code, rerun: no}
ddp-wrapper-attribute: {blame: code, rerun: no}
parallel-config: {blame: code, rerun: no}
device-mismatch: {blame: code, rerun: no}
dtype-mismatch: {blame: code, rerun: no}
shape-mismatch: {blame: code, rerun: no}
autograd-misuse: {blame: code, rerun: no}
loss-diverged: {blame: code, rerun: no}
spawn-main-guard: {blame: code, rerun: no}
pickling-failure: {blame: code, rerun: no}
compile-graph-capture: {blame: code, rerun: no}
slow-rank-timeout: {blame: code, rerun: unknown}

# Fine-tuning and reinforcement-learning frameworks
tokenizer-setup: {blame: code, rerun: no}
adapter-setup: {blame: code, rerun: no}
trainer-setup: {blame: code, rerun: no}
sequence-too-long: {blame: code, rerun: no}
reward-function: {blame: code, rerun: no}
rollout-engine-setup: {blame: code, rerun: no}
rollout-server-unreachable: {blame: environment, rerun: unknown}
server-gpu-failed: {blame: unknown, rerun: unknown}
tracker-access: {blame: environment, rerun: no}

# The job's own code
code-slip: {blame: code, rerun: no}
variable-not-set: {blame: environment, rerun: no}

# Data
checkpoint-corrupt: {blame: code, rerun: no}
checkpoint-mismatch: {blame: code, rerun: no}
checkpoint-load-options: {blame: code, rerun: no}
file-not-found: {blame: code, rerun: no}
bad-sample: {blame: code, rerun: no}
hub-access: {blame: environment, rerun: unknown}
