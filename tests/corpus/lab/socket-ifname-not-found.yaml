about: GLOO_SOCKET_IFNAME names no interface, and both ranks fail before their lines have a prefix.
expect:
  verdict: diagnosed
  outcome: failed
  cause: network-interface-wrong
  first_fault:
    line: 20
    rank: [0, null]
    frame:
      file: train.py
      line: 12
      function: <module>
      source: dist.init_process_group("gloo")
