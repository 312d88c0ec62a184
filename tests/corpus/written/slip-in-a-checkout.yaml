about: The NameError is in transformers, which runs from its repository, and is not the user's slip.
expect:
  verdict: unknown
  blame: null
  first_fault: {frame: {file: modeling_utils.py}}
leads: [inside transformers]
