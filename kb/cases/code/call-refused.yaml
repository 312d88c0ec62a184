id: call-refused
cause: code-slip
title: A call from your code fails, in a way that no case knows
summary: >-
  The message is all that the log shows of why.
explanation: >-
  This is what can be said of any exception that passes through the project's code: which of its lines made the call,
  and which function refused it.
last_resort: true
signatures:
  - match: '\w(Error|Exception)\b'
    known: [OWN_SOURCE]
    strength: possible
symptoms:
  - an exception from inside a library
clues:
  - {known: [OWN_SOURCE], weight: -1, why: No rule knows this kind of error.}
findings:
  - when: {facts: {raised_in: library}}
    text: Your line `<OWN_SOURCE>` leads into <LIBRARY_NAME>, whose `<LIBRARY_FUNCTION>` raises it.
  - text: It comes from `<OWN_SOURCE>` at <OWN_FILE>:<OWN_LINE>, or from compiled code that this line calls.
fixes:
  - text: Check the arguments of that call against the message.
    variants:
      - when: {match: 'changed size during iteration|mutated during iteration'}
        text: Loop over a copy, made with `list(...)`, since the loop's body adds or removes entries.
      - when: {match: 'empty sequence|iterable argument is empty|non-empty (Tensor)?list'}
        text: Nothing was collected for that call. See why the list on line <OWN_LINE> is empty, such as a filter or a loop that let nothing through.
      - when: {match: 'circular import'}
        text: Two of your files import each other. Move what both need into a third, or import it inside the function that uses it.
      - when: {match: 'ImportError: cannot import name'}
        text: The file in the message's brackets does not define that name. Correct the name, or see why that file is found in place of the one that you mean.
      - when: {match: 'UnicodeEncodeError', source: '^print\(|\blog\w*\.'}
        text: The output's encoding lacks that character. Set the environment variable `PYTHONUTF8=1` before Python starts.
      - when: {match: 'UnicodeDecodeError: .(gbk|charmap|cp\d+|ascii).', source: '\bopen\('}
        text: The file is read in the system's encoding. Give `open` the file's own.
        command: encoding="utf-8"
      - when: {match: 'JSONDecodeError'}
        text: What line <OWN_LINE> of <OWN_FILE> parses is not valid JSON. Look at that text, at the line and column that the message gives.
      - when: {match: 'FileExistsError', source: '\b(makedirs|mkdir)\('}
        text: An earlier run or another rank has made the folder. If that is fine, give `os.makedirs` or `Path.mkdir` this.
        command: exist_ok=True
      - when: {match: 'EOF when reading a line'}
        text: A batch job has no keyboard. Replace the `input()` with an option.
      - when: {match: 'Ran out of input'}
        text: The file that line <OWN_LINE> of <OWN_FILE> loads is empty or cut short, or still being written. Make it again.
      - when: {match: '\b(Connection|Timeout|RateLimit|HTTP)\w*Error|HTTPError|Max retries exceeded|Access Denied'}
        text: A service that line <OWN_LINE> of <OWN_FILE> calls refused, or did not answer. Check its address, and your access and quota, from the job's node.
      - when: {facts: {raised_in: library}, source: '^raise .*\z'}
        text: <LIBRARY_NAME> raises this on purpose, so take the message at its word. Change what line <OWN_LINE> of <OWN_FILE> hands to it, or the setting that the message names.
      - text: Print the values that line <OWN_LINE> of <OWN_FILE> uses, with their types and shapes, and check them against the message.
  - text: For a second opinion, hand a colleague or a language model this job's brief.
    command: firstfault diagnose --format brief <LOG>
sources:
  - title: Python's reference of exceptions, RuntimeError
    url: https://github.com/python/cpython/blob/main/Doc/library/exceptions.rst
examples:
  - |
    Traceback (most recent call last):
      File "/srv/app/train.py", line 12, in <module>
        plan = lay_out(rows)
      File "/opt/venv/lib/python3.11/site-packages/planner/grid.py", line 58, in lay_out
        raise ValueError(why)
    ValueError: rows overlap
lookalikes:
  - |
    Traceback (most recent call last):
      File "/srv/app/train.py", line 12, in <module>
        loss = model(batch)
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
replies:
  - to: |
      Traceback (most recent call last):
        File "/srv/app/train.py", line 12, in <module>
          plan = lay_out(rows)
        File "/opt/venv/lib/python3.11/site-packages/planner/grid.py", line 58, in lay_out
          raise ValueError(why)
      ValueError: rows overlap
    leads: ['planner, whose `lay_out` raises it']
  - to: |
      Traceback (most recent call last):
        File "/work/train.py", line 3, in <module>
          from model import Net
      ImportError: cannot import name 'Net' from partially initialized module 'model' (most likely due to a circular import) (/work/model.py)
    leads: [import each other]
  - to: |
      Traceback (most recent call last):
        File "/work/train.py", line 3, in <module>
          r = requests.get(url)
        File "/opt/venv/lib/python3.11/site-packages/requests/adapters.py", line 682, in send
          raise ConnectionError(err, request=request)
      requests.exceptions.ConnectionError: ('Connection aborted.', ConnectionResetError(104, 'Connection reset by peer'))
    leads: [A service that line 3]
