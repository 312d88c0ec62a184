# Lines of a log that speak of a known error and do not report it. Each pattern is tried on the line up to
# the words that a signature fits, or up to the error's own start just before them, such as `RuntimeError: `.

# The wordings of a mention cannot be complete. So within any other sentence, or under a heading, an
# error's words give no sure answer either, unless the line says that it happened.
sentence:
  match: '[A-Za-z]{2}\S* (\S+ )*[A-Za-z'']*[a-z] \W{0,2}$'
  samples: ['Setting the block size to lower the risk of ', "Registered a handler for '"]
  lookalikes: ['worker 3: ', 'Intel ']

heading:  # plain words. A program, a path, a rank or an action before the colon is where it happened
  match: '(^|[\]|:-] )\W*([A-Z][a-z]+|[a-z]+ [a-z]+)([ -][a-z]+){0,8}: \W?$'
  unless: '(?i)(^|[\]|:-] )\W*((?!ignor|watch|monitor|match|track)[a-z]+ing\b[ a-z]*|([a-z]+ )?(reason|cause|status|result|message|output|stderr|details?|initialization)): \W?$'
  samples: ['Topic: ', 'Alert rule: ', '[monitor] known issue: ', 'Ignoring pattern: ']
  lookalikes: ['tar: model.bin: ', 'worker 3: ', 'Saving checkpoint: ', 'Exit reason: ', 'DataLoader: ']

it-happened:
  match:
    - '(?i)\bfail(ed|s|ing)\b|went wrong|blew up|can(no|.)t|could ?n(o|.)t|unable|refus|reject|denied'
    - '(?i)abort|terminat|kill|crash|stop|exit|cancel|giving up|interrupt|shutting|\b(died|dead|ended|lost|quit)\b'
    - '(?i)\b(got|gets|getting|hits?|caught|raise[ds]|threw|throws|gave|gives|giving|occurred|resulted|due to)\b'
    - '(?i)\b(detected|encountered|received|returned|reported|reports|found|saw|says|saying|ran|was|were|had)\b'
    # Alone, such a noun may be the line's topic, as in "error handler for".
    - '(?i)(error|exception|failure|problem|fatal)s?\b ?([^\w ]|$|(in|while|when|during|at|from|on|with|is|response|\w+ing)\b)'
    - '\b(ERROR|FATAL|FAIL)\b'
  # What will or may be, what often goes wrong, and what is kept from happening.
  unless: '(?i)\b(will|would|can|may|might|must|should|if|means|(set|configured|armed) to) [^:;.]*$|\b(on|upon|common|typical|known|usual|frequent) (error|exception|failure|problem)|\b(never|not|no longer|that|which) (hit|get|raise|throw)s? '
  samples: ['Upload failed with ', 'Training stopped after ', 'Rank 3 hit ', 'The node reports ', 'Problem in ', 'FAIL at step 3 ']
  lookalikes: ['Will abort on ', 'Registered an error handler for ', 'A common problem is ', 'Fatal patterns: ', 'so that it never hits ', 'Set it or the import will fail with ']

its-subject:  # a signature may fit only the rest of a statement, which then goes on in lower case
  match: '(?i)\b(runs|is|are|has|have)( been| now| \w+ly)? $'
  samples: ['The workers are ', 'The card has ']
  lookalikes: ['Restarting is on for ']

# This one alone is tried on the line after the error's words.
general-statement:
  match:
    - '^\W{0,2}(errors|exceptions|failures|events)\b[^:;.]*\b(will|are|can|may)\b'
    - '^\W? (will|would|can|may|usually|often|means|affects|happens|occurs|indicates|is (usually|often|handled|retried|caught|ignored|treated))\b'
    - '^[ a-z]{0,20}" (are|is) '
  samples: [' errors will be retried 3 times', ' usually means that the batch is too large', ' found" are not charged']
  lookalikes: ['. Will retry', ' is what rank 3 died of', ' errors: 4']

# Mentions.
advice:
  match:
    - '(?i)\b(if|when(ever)?|unless|should) (you|it|they|the \w+|your \w+) (\w+ )?(sees?|gets?|hits?|encounters?|faces?|runs? into|(fails?|dies?|crash(es)?) with) ([^ :;.]+ ){0,3}\W?$'
    - '(?i)\b(in case of|(to|will|helps?) (avoid|prevent|fix|solve|debug)|avoids|prevents|fixes|(fix|work-?around|guard) (for|against)) ([^ :;.]+ ){0,3}\W?$'
    - '(?i)\b(may|might|can|could) (cause|lead to|result in|trigger) (an? )?\W?$'
    - '(?i)\b(jobs|batches|runs|steps|samples|users) (that|which|who) (hit|raise|get|see|cause|fail with) \W?$'
    - '(?i)^\W*((tip|hint|faq)\b[^.;]*|see https?://\S+( for [^.;]*)?)$'
  unless: '(?i)\b(failed|unable|could ?n.t) '
  samples: ['use this if you get ', 'When you see "', 'New in 2.4: fixes ', 'large batches can cause ', 'batches that raise ', 'Tip: lower the batch on ', 'See https://example.org/faq#']
  lookalikes: ['Set this to avoid the warning. ', 'Training stopped after ', 'Failed when loading: ', 'Failed to fix up the ']

search:
  match: '(?i)\b(check|look|watch|scan|search|grep|monitor)\w* ([^ :;]+ ){0,3}for ([^ :;.]+ ){0,3}\W?$'
  unless: '(?i)\b(while|when|failed)\b'
  samples: ['checking dmesg for ', 'watching the log for "']
  lookalikes: ['Failed while checking the folder for shards ', 'Checking the data for duplicates: ']

none-found:
  match:
    - '(?i)\b(no|0|zero) (occurrences|instances|signs?|matches) (of|for) (["''`]([^ :;.]+ ){0,3})?$'
    - '(?i)\b((found|saw) no |no ["''`])$'
  samples: ["Health check: 0 occurrences of 'GPU has ", 'dmesg: found no ', 'Today: no "']
  lookalikes: ['GPU: 0 ', 'cuInit: no ']

question:
  match: '(?i)\b(what (is|causes|does)|how (do|can|should) (i|we|you) \w+) ([^ :;.]+ ){0,3}\W?$'
  samples: ['text=How do I fix ']
  lookalikes: ['what(): ']

earlier-run:
  match:
    - '(?i)\b(previous|prior|earlier) (run|job|attempt|try)( \S+)? (failed|died|ended|crashed|hit|got|had)( with| of)?:? \W?$'
    - '(?i)\bresum\w+ [^:;]*\bwhich (failed|died|ended|crashed) (with|of):? \W?$'
  samples: ['Previous attempt failed with: ', "Resuming job 4411, which ended with '"]
  lookalikes: ['Attempt 3 failed with: ', 'Last attempt failed with: ']

comment:  # a sentence: people also paste the error that they got as a comment below their code
  match: '^(#|//) ?[a-z]+ [^:]*$'
  unless: '(?i)^\W+(this |it )?(raises|throws|fails|crashes|gives|causes)\b'
  samples: ['# batch 8 gives ', '# avoid ']
  lookalikes: ['# ', '# raises ', '# error: ']

code:  # a test for the error, and a test's name
  match: ['^((el)?if (not )?\(?["'']|except [\w.(]*$)', '^\S+\.py::\w+(::\w+)?\[[^\]]*$']
  samples: ['if "', 'except torch.cuda.', 'tests/test_memory.py::test_retry[']
  lookalikes: ['tests/test_memory.py::test_retry[2] - ']

setting:  # a flag's value, or a variable's
  match: [' --[a-z][\w-]*[ =]["''][^"'']*$', '^[A-Z_]*(COMMENT|NOTES?|NAME|_ERRORS|PATTERNS?)=', '\b(pattern|regex|match)=["'']$']
  samples: ['rule: pattern="', "Running: python train.py --note 'after ", 'SLURM_JOB_COMMENT=last run got ']
  lookalikes: ["python train.py --note 'x': ", 'LAST_ERROR=']
