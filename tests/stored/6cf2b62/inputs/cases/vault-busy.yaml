id: vault-busy
cause: vault-busy
title: The data vault is being reindexed
summary: It turns readers away for some minutes each night.
signatures:
  - match: VaultBusyError
    strength: possible
fixes:
  - text: Start the job again.
