about: A script that needs torchrun is started with python.
expect:
  verdict: diagnosed
  outcome: failed
  cause: launcher-env-missing
  first_fault:
    line: 18
    rank: null
    frame:
      file: train.py
      line: 12
      function: <module>
      source: dist.init_process_group("gloo")
