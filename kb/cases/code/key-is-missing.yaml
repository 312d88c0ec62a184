id: key-is-missing
cause: code-slip
title: A key is looked up that is not there
summary: >-
  The traceback shows the lookup, and not why the key is absent.
explanation: >-
  A KeyError names the key, and says nothing of the keys that exist. The usual reasons are another spelling or case, one
  more level of nesting, a setting that the file lacks, and a sample or column without that field.
last_resort: true
general: true
signatures:
  - match: '\b(Config)?KeyError: \S'
    facts: {raised_in: own-code}
    strength: likely
  - match: '\b(Config)?KeyError: \S'
    strength: possible

symptoms:
  - KeyError when reading the config
values:
  KEY: {kind: text, match: 'KeyError: (.{1,80})$'}
  WHOLE_LOOKUP: {kind: text, where: source, match: '((?&expression)\[[''"]<BARE_KEY>[''"]\])'}
  BARE_KEY: {kind: text, match: 'KeyError: [''"](.{1,80})[''"]$'}
  MAPPING: {kind: text, of: WHOLE_LOOKUP, match: '^(.*)\[[^\[\]]+\]$'}
  MAPPING_NAME: {kind: name, of: MAPPING}
findings:
  - text: '`<WHOLE_LOOKUP>` at <OWN_FILE>:<OWN_LINE> fails, because `<MAPPING>` has no key `<KEY>`.'
  - when: {facts: {raised_in: own-code}}
    text: In `<OWN_SOURCE>` at <OWN_FILE>:<OWN_LINE>, the key `<KEY>` is not there.
  - text: Your line `<OWN_SOURCE>` calls <LIBRARY_NAME>, whose `<LIBRARY_FUNCTION>` needs the key `<KEY>` and does not find it.
  - text: '`<LIBRARY_FUNCTION>` of <LIBRARY_NAME> needs the key `<KEY>` and does not find it.'
  - text: The key is `<KEY>`.
fixes:
  - text: Print the keys that are there just before that line, and correct the name, or add the key where the mapping is made.
    variants:
      - text: Print the keys that are there just before line <OWN_LINE>. Then correct the name, or add `<KEY>` where `<MAPPING_NAME>` is made.
        command: print(list(<MAPPING_NAME>.keys()))
      - when: {facts: {raised_in: library}}
        text: Check that what line <OWN_LINE> hands to <LIBRARY_NAME> (settings, a sample, a checkpoint) has `<KEY>`, spelt just so.
      - when: {facts: {raised_in: library}}
        text: Check that the settings, samples and checkpoint that you give <LIBRARY_NAME> have `<KEY>`, spelt just so.
  - text: If only some samples lack it, filter those out before training, or read it with `.get` and a default.
    when: [{facts: {worker: dataloader}}, {frame: 'in (__getitem__|collate\w*|__call__)$'}]
    cost: A default can hide bad data.
sources:
  - title: Python's reference of exceptions, KeyError
    url: https://github.com/python/cpython/blob/main/Doc/library/exceptions.rst
examples:
  - |
    Traceback (most recent call last):
      File "/srv/app/train.py", line 12, in <module>
        rate = config['lr'] * scale['base']
    KeyError: 'lr'
lookalikes:
  - |
    Traceback (most recent call last):
      File "/srv/app/train.py", line 12, in <module>
        rank = int(os.environ['RANK'])
    KeyError: 'RANK'
replies:
  - to: |
      Traceback (most recent call last):
        File "/srv/app/train.py", line 12, in <module>
          rate = config['lr'] * scale['base']
      KeyError: 'lr'
    leads: ['`config[''lr'']` at train.py:12', 'print(list(config.keys()))']
  - to: |
      Traceback (most recent call last):
        File "/srv/app/train.py", line 12, in <module>
          rate = config['optim']['lr']
      KeyError: 'lr'
    leads: ['`config[''optim'']` has no key']
  - to: |
      Traceback (most recent call last):
        File "/srv/app/train.py", line 12, in <module>
          trainer.train()
        File "/opt/venv/lib/python3.11/site-packages/trl/data.py", line 58, in collate
          x = row[name]
      KeyError: 'labels'
    leads: ['calls trl, whose `collate` needs the key `''labels''`']
