id: vault-lease
cause: vault-lease
title: The data vault's lease ran out
summary: A job on the cluster must renew its lease before the twelfth hour.
explanation: The vault refuses a late renewal.
signatures:
  - match: lease was refused
    frame: 'datavault/lease\.py in renew$'
    facts: {scheduler: slurm, phase: running, torch: '2\.5\..*', world_size: '2'}
    also: LeaseError
    unless: vault is down for maintenance
    strength: decisive
symptoms:
  - the vault stops serving data in the middle of a long job
clues:
  - facts: {os: linux}
    weight: 1
    why: The vault serves only the Linux nodes.
question: Had the job run for over twelve hours?
checks: [disk-space]
fixes:
  - text: Ask for a longer lease.
    command: vault lease --hours 48
    where: [slurm]
    root: false
    cost: The data stays locked for longer.
sources:
  - title: Vault policy
    url: https://wiki.example.org/vault
lookalikes:
  - "datavault.LeaseError: the lease was refused"
