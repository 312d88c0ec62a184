about: Both ranks import a module that is not on PYTHONPATH.
expect:
  verdict: diagnosed
  outcome: failed
  cause: python-module-missing
  first_fault:
    line: 8
    rank: 1
    frame:
      file: train.py
      line: 14
      function: <module>
      source: import audiotools
