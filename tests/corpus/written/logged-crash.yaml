about: Nothing follows the error; the word "instead" in it does not make it handled.
expect:
  cause: shape-mismatch
