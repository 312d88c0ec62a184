about: The user's line is the script's, and not Megatron's.
expect:
  verdict: unknown
leads: ['Your line `pretrain(` leads into megatron']
