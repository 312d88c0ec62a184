about: The loader leaves out a damaged image, and training begins.
expect:
  outcome: unfinished
expect_not:
  verdict: diagnosed
