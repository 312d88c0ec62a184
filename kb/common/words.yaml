# How people say things. A case's pattern names one as (?&hang).
patterns:
  hang:
    match: '\bhang(s|ing|ed)?\b|\bhung\b|\bstucke?d?\b|\bfreez(e|es|ing)\b|\bfroze\b|\bdead.?lock|\bstall(s|ed|ing)?\b|never (returns?|finishes)|(blocks?|waits?) (for ?ever|indefinitely)|死锁|卡住|卡死|卡在|挂起'
    samples: [training hangs, the job is stuck at step 0, it froze, a deadlock, rank 3 stalls, barrier never returns, 训练卡住]
    lookalikes: [I changed the batch size, installing torch, the backbone is frozen]
  says-it-trained-first:
    match: 'after (\w+ ){1,2}(epochs?|steps|iterations|hours)|end of (\w+ ){0,2}(epoch|training)'
    samples: [it freezes after the first epoch]
    lookalikes: [it freezes after loading]
