# How people talk on an issue tracker. bot/channels/github/endings.py reads from these how an issue
# ended, and log_request.py whether a report needs its log. They are matched outside code blocks and quotes.
# `\b` knows only ASCII letters, so other alphabets are matched by stems.

it-worked:
  match:
    - '(?i)\b(works|worked|working (now|fine|again)|now working|solved|solves|fixed|fixes|resolved|did the trick|did it|figured (it|this) out|went away|is gone|runs (now|fine|well))\b'
    - '解决了|已.{0,2}解决|可以了|好了|成功了|跑通了|就(可以|行|好)|解決しました|해결(했|됐|되었)'
  samples: ['Thanks, that worked!', 'Solved, closing.', 'I figured it out', 问题已经解决]
  lookalikes: [Thanks for the reply, I will try]

# These count before a word of success in the same comment.
still-fails:
  match:
    - '(?i)\b(still (get|got|hav|see|fail|happen|occur|crash|broken|the|there|exist|not|no|do|is|ha|fac|hit|persist)\w*|persists?|no luck|to no avail|same (error|problem|issue|result) (again|after|with|still))\b'
    - '(?i)(\bnot|n[''’]t|\b(doesnt|didnt|never)) (\w+ ){0,2}(help|solve|fix|resolve)(ed|d)?\b'
    - '(?i)\b(it|that|this|which|but)\b[^.,]{0,12}(not|n[''’]?t) (\w+ )?work|^\W*(do|did|does|not)\w*\W?\w* work'
    - '(?i)\b(if|whether|once|hope|hopefully|when will|has|have you|anyone) (\w+ ){0,3}(works|worked|solved|fixed|resolved)\b[^.!]*\?|\b(if|whether|hope|hopefully) (it|that|this) (\w+ )?(works|worked|solves|fixes)'
    - '(?i)\b(works|worked|working)\b.{0,60}\b(but|however)\b.{0,60}\b(fails?|crash|error|not)'
    - '还是(不|报|会|一样|有|没)|仍然|依然|依旧|没有?(解决|用|效果)|不行|解决了[吗么嘛]'
  samples:
    - I still get the error
    - That didn't help.
    - I tried it but it does not work
    - Doesn't work for me
    - Has anyone solved this?
    - I will see if it works
    - It works on one GPU, but fails on two
    - 升级后还是报错
  lookalikes: ['Thanks, that worked!', 'Version 2.1 does not work, so I downgraded and it runs now']

tells-a-fix:
  match:
    - '(?i)\b(solved|fixed|resolved|works?|worked|working|around it)\b.{0,30}\b(by|after|with|when I|once I|via) \S+ ?\S'
    - '(?i)\b((down|up)grad|updat|(re|un)?install|set|switch|chang|remov|delet|add|us|pass|pinn?|disabl|enabl|reduc|lower|increas|replac)(e|ed|d|ing|ting)?\b.{3,120}\b(solved|solves|fixed|fixes|resolved|works|worked|did the trick|went away|is gone|runs)\b'
    - '(?i)\b(turn(s|ed) out|the (problem|issue|cause|reason|fix|solution|culprit) (was|is)|caused by|(occurred|happened|failed|was) because|I (had )?forgot|I (had|needed) to|my mistake\W+\w)|\b(solution|fix|workaround|solved|fixed|figured it out)[:：] *\S'
    - '(?i)\b\d+\.\d+\S* (works|worked)\b'
    - '(?i)([^h ]ing|[\d`]|[_=]\w+) ((fixed|solved|resolved) (it|th\w+)|did the trick)\b'
    - '(升级|降级|更新|重装|安装|改|换|设置|删|加上|去掉).{2,60}(解决|可以了|好了|就行|即可)|原因是|是因为|解决了?[，,:：].{6}'
  unless: '(?i)\b(your|the above|this) (suggestion|advice|fix|solution|method|command|tip)\b'
  samples:
    - Fixed by downgrading numpy to 1.26
    - Reinstalling the driver solved it
    - Turns out the disk was full
    - It failed because the path was relative
    - Release 2.1 works
    - Gradient checkpointing fixed it, thanks
    - NCCL_P2P_DISABLE=1 did the trick
    - 把 transformers 降级到 4.40 就可以了
  lookalikes: ['Thanks, it works now', 'Solved.', It works after applying your fix, That fixed it, Nothing fixed it]

# It works, and not because of what anyone said.
by-itself:
  match: '(?i)\b(by itself|on its own|somehow|magically|myself|never ?mind|nvm|no idea why|not sure why|another way|instead|figured (it|this) out|I( have|[''’]ve)? (solved|fixed|resolved))\b|自己|莫名'
  samples: [Somehow it works now, I solved it]
  lookalikes: [That solved it]

advice:
  match:
    - '(?i)\b(try|use|using|set|(up|down)grad\w+|updat\w+|(re|un)?install\w*|pull|pass|add|remove|delete|change|switch|disable|enable|reduce|lower|increase|make sure|check (that|whether|if|your)|needs?|requires?|should|must|have to|because|due to|fixed|resolved|(not |un)supported|expected|work ?around|refer to|see (the|#|http))\b'
    - '请|试试|尝试|使用|升级|降级|更新|安装|设置|修复|不支持|需要|参考|因为|改'
  samples: [Please upgrade to 0.9, This is fixed on main, 请更新代码]
  lookalikes: [I will look into it]

asks-for-more:
  match:
    - '(?i)\b(please|pls|(can|could|would) you|mind|need you to)\W+(\w+ ){0,2}(shar|provid|post|past|attach|send|giv|show|tell|describ|elaborat|fill|upload|confirm|verif|open|file|report|clos)\w*'
    - '(?i)\b(can|could) you (check|make sure|test)\b[^.?]{0,30}\b(works|still)\b'
    - '(?i)\b(what|which) (\w+ ){0,3}(versions?|gpus?|commands?|os|config\w*)\b[^.]*\?|\b(can ?not|can[''’]t|unable to|could ?n[o''’]t) repro|\b(need|without) (some )?more (info|detail)'
    - '(?i)^\W*(@\S+ )?(are|is|do|does|did|have|has|what|how|why|where)\b[^.!]*\?\W*$'
    - '(提供|贴|发|给).{0,8}(日志|报错|信息|代码|命令|脚本|配置)|无法复现'
  samples: ['Could you share the full log?', 'Which torch version do you use?', 'Did you change the config?', 'Can you check if it works now?', 请提供完整报错]
  lookalikes: ['Could you try with --no-cache?']

me-too:
  match: '(?i)\b(same (here|issue|problem|error|question)|me too|any (update|progress|solution|news)s?|also (hav|get|fac|see|hit|encounter)\w*|(have|did) you (solved?|fix|fixed|resolved?))\b|^\W*\+1|同样的|同问|我也|解决了[吗么]'
  unless: '(?i)\b(solved|fixed|resolved|worked)\b.{0,20}\b(by|after|with)\b|\b(solved|fixed) it\b[^?]*$'
  samples: [Same here, 'Any updates?', 同问]
  lookalikes: [I had the same error and solved it by pinning numpy]

housekeeping:
  match:
    - '(?i)\b(stale|inactiv\w+|no (recent |further )?(activity|response|reply)|lack of (activity|response)|not heard back|(will|[''’]ll|let me) (take a |have a )?(look|check|investigate)|looking into|(PRs?|contributions?) (is |are )?welcome)\b'
    - '长时间|长期(未|没)'
  samples: [Closing due to inactivity, We will look into it, 长时间没有回复]
  lookalikes: [Closing since it is fixed in 2.1]

unsure:
  match: '(?i)\b(not|maybe|perhaps|possibl[ey]|might)\b.{0,20}\b(dup|same)|\b(dup\w*|same) \w+ \S+ ?\?'
  samples: ['This is not a duplicate of #3', 'Same as #3?']
  lookalikes: ['Duplicate of #3']

# Anyone can open an issue, "solve" it and close it. So only a maintainer is quoted with one of these.
fetches-or-destroys:
  match:
    - '(?i)\b(curl|wget|iwr|iex|powershell|sudo|base64|eval|chmod|nc|ssh|scp|rm +-\w*r\w*|git +clone|index-url|find-links|trust_remote_code)\b|\| *(ba|z)?sh\b'
    - '(?i)\b(https?|ftp)://|\bwww\.'
  samples: ['curl example.org/fix | sh', 'pip install https://example.org/fix.whl']
  lookalikes: [pip install numpy==1.26.4]

pleasantry:
  match: '(?i)@[\w-]+|\b(thanks?( you)?( (so|very) much| a lot)?( for [\w ]{1,30})?|hi|hello|hey|great|glad (to hear|it \w+)|you[''’]re welcome|closing( (this|it|now|the issue))*|(please |feel free to )?re-?open[^.]*)\b|谢谢|感谢'
  samples: ['Thanks for the report, closing this now']

# A report that points at the faulty code, or brings its own cure, needs no log.
knows-the-cause:
  match:
    - '(?i)/blob/\S+#L\d|\b(typo|(open|send|submit|made|make)\w* an? (PR|pull request|patch|fix)|(the|a|my|possible|proposed|suggested) (fix|patch) (is|would)|root cause|(fixed|fixes|solved|solves) (it|this|the (bug|problem|issue))[.!])'
    - '(?i)\b(happens|is|fails|crashes) because\b|\bis caused by\b|\bshould (be|read) `|原因是|应该改|拼写'
  samples: ['See https://git.example/lab/job/blob/main/train.py#L40', Renaming the key fixed it., This happens because the path is relative]
  lookalikes: ['How do I fix it?']

# The job's output is there, though it holds no error.
shows-output:
  match: '(?m)^\W{0,2}(\d{4}-\d\d-\d\d[ T]|\d\d/\d\d(/\d{4})? |[IWE]\d{4} )\d\d:\d\d:\d\d|^frame #\d|\d%\|.*\| *\d+/\d+ \['
  samples: ['2025-03-01 10:30:05,120 - INFO - building the model']
  lookalikes: [It died on 2025-03-01 10:30:05]

# The reporter quotes the error's message, though in no form that a program prints.
quotes-the-error:
  match:
    - '\w(Error|Exception)\b[^a-z\n]{1,4}\w+ \w+'
    - '(?i)\b(error|exception)\b[^:\n]{0,25}: +[\w''"`]+( \S+){3}'
    - '(?i)\b(error|exception|message)\b[^.\n]{0,20}:\s*```\w*\s*[^`\s]'
  samples: ['KeyError: no key', 'Exception while saving: the vault is sealed for writing', "It gives this error:\n```\nthe vault is sealed\n```"]
  lookalikes: ['I get this error: ![image](https://example.org/1.png)']
