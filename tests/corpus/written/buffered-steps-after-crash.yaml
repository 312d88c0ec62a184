about: Buffered output was flushed as the process exited, so the steps stand after the traceback. The
  label out of range ended the job.
expect:
  cause: cuda-device-assert
  first_fault:
    line: 6
