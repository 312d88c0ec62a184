about: Return code -9 is SIGKILL, most likely from the kernel for lack of host RAM. A closed terminal
  would send SIGHUP, so nohup is beside the point.
expect:
  cause: host-oom
