# Lines of a log that speak of a known error and do not report it. Each pattern is tried on the line up to
# the words that a signature fits, or up to a class such as `RuntimeError: ` just before them.

# The wordings further down cannot be complete. So within any other sentence an error's words give no
# sure answer either, unless the sentence says that it happened.
sentence:
  match: '[A-Za-z]{2}\S* (\S+ )*[A-Za-z'']*[a-z] \W{0,2}$'
  samples: ['Setting the block size to lower the risk of ', "Registered a handler for '"]
  lookalikes: ['worker 3: ', 'Intel ']

it-happened:
  match:
    - '(?i)fail|error|exception|fatal|problem|wrong|can(no|.)t|could ?n(o|.)t|unable|refus|reject|denied'
    - '(?i)abort|terminat|kill|crash|stopp|exit|cancel|giving up|interrupt|shutting|\b(died|dead|ended)\b'
    - '(?i)\b(got|gets|hits?|caught|raise[ds]|threw|throws|gave|gives|occurred|resulted|due to)\b'
    - '(?i)\b(detected|encountered|received|returned|reported|reports|found|saw|says)\b'
    - '(?i)\b(ran|runs|is|are|was|were|has|have|had)\b'  # a signature may fit only the rest of a statement
  samples: ['Problem in ', 'Training stopped after ', 'Rank 3 hit ', 'The node reports ', 'The workers are ']
  lookalikes: ['Will retry on ']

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
    - '(?i)\b(found|saw) no $'
  samples: ["Health check: 0 occurrences of 'GPU has ", 'dmesg: found no ']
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
  match: [' --[a-z][\w-]*[ =]["''][^"'']*$', '^[A-Z_]*(COMMENT|NOTES?|NAME|_ERRORS|PATTERNS?)=']
  samples: ["Running: python train.py --note 'after ", 'SLURM_JOB_COMMENT=last run got ']
  lookalikes: ["python train.py --note 'x': ", 'LAST_ERROR=']
