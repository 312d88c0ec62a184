id: attribute-is-missing
cause: code-slip
title: An object lacks the attribute that the code asks for
summary: >-
  It is another kind of object than the line expects, or the attribute was never set.
explanation: >-
  Tensors, arrays, lists and dictionaries are easily mixed up, and a model may return a tuple or an output object. An
  attribute that `__init__` sets only under a condition, and an option that the parser does not define, give the same
  error. For a library's own object, see also the case on changed libraries.
last_resort: true
signatures:
  - match: 'AttributeError: (type object )?''[\w.]+''( object)? has no attribute'
    facts: {raised_in: own-code}
    strength: likely
  - match: 'AttributeError: (type object )?''[\w.]+''( object)? has no attribute'
    strength: possible

symptoms:
  - object has no attribute
clues:
  - {match: '''NoneType'' object', weight: -1, why: The value is None.}
values:
  ON_SELF: {kind: name, of: OWNER, match: '^(self)$'}
  TYPE: {kind: name, match: '''([\w.]+)''(?: object)? has no attribute'}
  ATTRIBUTE: {kind: name, match: 'has no attribute ''(\w+)'''}
  OWNER: {kind: text, where: source, match: '((?&expression))\.<ATTRIBUTE>\b'}
  SUGGESTION: {kind: name, match: 'Did you mean:? ''(\w+)'''}
findings:
  - when: {facts: {raised_in: library}}
    text: Your line `<OWN_SOURCE>` leads into <LIBRARY_NAME>, where `<LIBRARY_FUNCTION>` asks a `<TYPE>` for `<ATTRIBUTE>`.
  - text: '`<OWNER>` at <OWN_FILE>:<OWN_LINE> is a `<TYPE>`, which has no `<ATTRIBUTE>`.'
  - text: A `<TYPE>` has no `<ATTRIBUTE>`.
fixes:
  - text: Check what that object is where it is made, and convert it, or use the attribute that it has.
    variants:
      - when: {match: '''(builtin_function_or_)?method'' object|''function'' object'}
        text: A function stands where its result should. Look for a call that lacks its brackets, such as `x.cuda` for `x.cuda()`, at or before line <OWN_LINE>.
      - when: {facts: {raised_in: library}}
        text: Check the type of what you hand to <LIBRARY_NAME> on line <OWN_LINE>. If it is right, compare the installed version with the one that the code was written for.
      - when: {match: '''Namespace'' object'}
        text: Define the option with `add_argument` before `parse_args`, or use the name that the parser has for it.
        command: parser.add_argument("--<ATTRIBUTE>")
      - when: {match: '''(numpy\.ndarray|list)'' object has no attribute ''(device|to|cuda|cpu|detach|float|long|unsqueeze|permute|dim|numel|contiguous|clone)'''}
        text: '`<ATTRIBUTE>` belongs to tensors. Make `<OWNER>` one first, with `torch.as_tensor`, or `torch.stack` for a list of tensors.'
      - when: {match: '''str'' object has no attribute ''decode'}
        text: It is text already, as h5py 3 and Python 3 give it. Drop the `.decode`.
      - when: {match: '''str'' object has no attribute ''(get|items|keys|values)'}
        text: Text stands where a dictionary should. A loop over a dictionary gives only its keys, and JSON must be parsed first.
      - when: {match: 'has no attribute ''(iteritems|itervalues|iterkeys|has_key)'}
        text: '`<ATTRIBUTE>` was removed. Write `items`, `values` or `keys`, and `in` for `has_key`.'
      - when: {match: '''(str|\w*Path)'' object'}
        except: {match: 'attribute ''(split|startswith|endswith|strip|lower|append|extend|parent|name|stem|exists|mkdir)'''}
        text: '`<OWNER>` is still a name or a path, and not the thing that it names. Load that before line <OWN_LINE>.'
      - when: {match: '''tuple'' object'}
        text: '`<OWNER>` holds several values. Unpack it, and use the one that you mean.'
      - when: {match: '''(collections\.Ordered)?dict'' object has no attribute ''(eval|train|to|cuda|parameters|state_dict|half|float)'''}
        text: '`<OWNER>` is a dictionary, such as a saved state or a batch. Load a state into a model with `load_state_dict`, and move a batch value by value.'
      - when: {match: '''dict'' object'}
        except: {source: '\.(append|extend|add|sort|split|strip|detach|cpu|numpy|item|size|view|backward)\(.*\z'}
        text: A dictionary is read by key. Write `<OWNER>["<ATTRIBUTE>"]`.
      - when: {match: '''\w*(Dict|Config|Cfg\w*|Args|Arguments)'' object'}
        text: Add `<ATTRIBUTE>` to the settings that this run loads, or correct the name.
      - text: If you meant `<SUGGESTION>`, as Python suggests, write that. Otherwise set `<ATTRIBUTE>` before line <OWN_LINE> runs.
      - when: {known: [ON_SELF]}
        text: Make sure that `<OWNER>.<ATTRIBUTE>` is set before line <OWN_LINE> runs, with this job's settings too, or correct the name.
sources:
  - title: Python's reference of exceptions, AttributeError
    url: https://github.com/python/cpython/blob/main/Doc/library/exceptions.rst
examples:
  - |
    Traceback (most recent call last):
      File "/srv/app/train.py", line 12, in <module>
        print(weights[i].device)
    AttributeError: 'numpy.ndarray' object has no attribute 'device'
lookalikes:
  - |
    Traceback (most recent call last):
      File "/srv/app/train.py", line 12, in <module>
        model.save(path)
    AttributeError: 'DistributedDataParallel' object has no attribute 'save'
replies:
  - to: |
      Traceback (most recent call last):
        File "/srv/app/train.py", line 12, in <module>
          print(weights[i].device)
      AttributeError: 'numpy.ndarray' object has no attribute 'device'
    leads: ['`weights[i]` at train.py:12 is a `numpy.ndarray`', 'torch.as_tensor']
  - to: |
      Traceback (most recent call last):
        File "/srv/app/train.py", line 12, in <module>
          n = args.epochs
      AttributeError: 'Namespace' object has no attribute 'epochs'
    leads: ['add_argument("--epochs")']
  - to: |
      Traceback (most recent call last):
        File "/work/train.py", line 3, in <module>
          name = attrs["name"].decode("utf8")
      AttributeError: 'str' object has no attribute 'decode'
    leads: [Drop the]
