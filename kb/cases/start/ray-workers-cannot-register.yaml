id: ray-workers-cannot-register
cause: ray-start-up
general: true
title: Ray's workers could not register while it started
summary: >-
  Ray starts a worker for each core that it sees. Where the job has only some of the node's cores, they overload it and
  start-up fails.
explanation: >-
  If the count is right, raylet.err and the agents' logs say why the raylet went away.
signatures:
  - match: 'Failed to register worker (\w+ )?to Raylet|Unable to register worker with raylet'
    strength: likely
  - match: 'Some workers of the worker process\(\d+\) have not registered|The current node timed out during startup'
    strength: possible
symptoms:
  - ray.init hangs or fails under Slurm
clues:
  - facts: {scheduler: slurm}
    weight: 2
    why: Slurm gives a job only some of a node's cores.
fixes:
  - text: Give `ray.init` the job's number of cores as `num_cpus`, or `ray start` as `--num-cpus`.
    command: ray.init(num_cpus=len(os.sched_getaffinity(0)))
    variants:
      - when: [{facts: {framework: verl}}, {also: 'verl\.trainer'}]
        text: Tell Ray the job's number of cores. Older verl calls this `ray_init.num_cpus`.
        command: ray_kwargs.ray_init.num_cpus=$(env -u OMP_NUM_THREADS nproc)
  - text: If it still fails, read why the raylet ended.
    command: tail -n 40 /tmp/ray/session_latest/logs/{raylet.err,dashboard_agent.log}
sources:
  - title: verl's FAQ
    url: https://github.com/volcengine/verl/blob/main/docs/faq/faq.rst
examples:
  - |
    SLURM_JOB_ID=4410
    core_worker.cc:203: Failed to register worker 01000000ffff to Raylet. IOError: [RayletClient] Unable to register worker with raylet. No such file or directory
lookalikes:
  - |
    INFO worker.py:1841 -- Started a local Ray instance.
