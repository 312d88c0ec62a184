id: syntax-error
cause: code-slip
title: Python cannot parse a source file
summary: >-
  The mistake is on that line or just before it, as with a bracket or a quote that was left open.
explanation: >-
  Python reads a whole file before it runs any of it. Code that is right for a newer Python fails in the same way under
  an older one, which a batch job gets when its environment is not activated.
last_resort: true
signatures:
  - match: '^(Syntax|Indentation|Tab)Error: '
    facts: {raised_in: own-code}
    strength: decisive
  - match: '^(Syntax|Indentation|Tab)Error: '
    strength: possible

symptoms:
  - SyntaxError as soon as the job starts
clues:
  - source: '\bf[''"].*\z|:=.*\z|^match .*\z|^def .*(->|\w: \w).*\z|^print [^(].*\z'
    weight: -1
    why: The line may be right for another version of Python.
findings:
  - text: It stops at <OWN_FILE>:<OWN_LINE>, in `<OWN_SOURCE>`.
    when: {facts: {raised_in: own-code}}
fixes:
  - text: Mend that line, and check the file before you submit the job again.
    variants:
      - when: {source: '^(<{7}|={7}|>{7})'}
        text: Finish the merge; the file still holds Git's conflict markers.
        command: git diff --check
      - when: {source: '\bf[''"].*\z|:=.*\z|^match .*\z|^def .*(->|\w: \w).*\z'}
        except: {match: 'never closed|unterminated|Perhaps you forgot|expected '':''|(Indentation|Tab)Error'}
        text: If the line looks right, the job runs an older Python than you test with. Print its version in the job script.
        command: python --version
      - when: {match: '(Indentation|Tab)Error'}
        text: Indent line <OWN_LINE> like its block, with spaces only, and check the file before you submit the job again.
        command: python -m py_compile <OWN_PATH>
      - text: Mend line <OWN_LINE>, or the one before it, and check the file before you submit the job again.
        command: python -m py_compile <OWN_PATH>
sources:
  - title: Python's reference of exceptions, SyntaxError
    url: https://github.com/python/cpython/blob/main/Doc/library/exceptions.rst
examples:
  - |
    starting
      File "/srv/app/train.py", line 12
        loss = model(x
                    ^
    SyntaxError: '(' was never closed
lookalikes:
  - |
    Traceback (most recent call last):
      File "/srv/app/train.py", line 12, in <module>
        loss = model(batch)
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
replies:
  - to: |
      starting
        File "/srv/app/train.py", line 12
          loss = model(x
                      ^
      SyntaxError: '(' was never closed
    leads: ['py_compile /srv/app/train.py']
  - to: |2
        File "/work/train.py", line 3
          print(f"loss {loss}"
               ^
      SyntaxError: '(' was never closed
    leads: [py_compile]
