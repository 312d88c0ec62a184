about: Rank 1 ended itself with exit code 3, and rank 0 then lost its peer. The job had one node, so there
  is no other log to ask for.
expect:
  verdict: unknown
  first_fault:
    rank: 1
never:
- logs of all nodes
- every node's log
- other nodes' logs
- <FOLDER OF LOGS>
- reboot
