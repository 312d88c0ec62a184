title: What training scripts commonly print
order: 65
rules:
  - kind: step
    match:
      - '(?i)\b(epoch|step|iter(ation)?|it|batch|update|ep)(\b|_)\W{0,4}\d.*(loss|it/s|s/it|/s\b|\blr\b|\bacc|\bce\b|ppl|reward|\beta\b)'
      - '(?i)\b(epoch|step|iter(ation)?|batch)\W{0,4}\d+ ?(/|of) ?\d+'
      - '(?i)\bEpoch\(train\)|\bglobal_step[ =:]+\d'
    samples: [epoch 0 step 12 loss 2.1, 'Epoch 3/500', 'Epoch(train) [45][14/14]']
  - kind: step
    match: '(?i)loss\w*["'']?[\s:=(]{1,4}["'']?(?:tensor\()?(?P<loss>-?\d+\.\d+(?:e[-+]?\d+)?|-?nan\b|-?inf\b)'
    unless: '(?i)^[^,|]*loss_?(scale|weight|coef|lambda|factor|ratio|type|temp|wt|alpha|beta|gamma|margin)\w*\W+[\d.]+,?$|^Namespace\(|(^|\s)--[\w-]*loss'
    samples: [{line: "{'loss': 2.59, 'epoch': 0.1}", gives: {loss: '2.59'}}, {line: 'iter 690: loss nan, time 414ms', gives: {loss: nan}}]
    lookalikes: ['aux_loss_weight: 0.01', 'contrastive_loss_temperature: 0.07', python train.py --aux_loss_coef 0.01 --bf16]
  - kind: step
    match: '(?i)(?:\b|global_)(?:step|iter|iteration)["'']?[\s:=\[#]{1,4}(?P<step>\d{1,12})(?: ?/ ?(?P<steps>\d{1,12})|\b.*(?:loss|\blr\b|reward|/s\b))'
    samples: [{line: 'step 196/200 loss 0.97', gives: {step: 196, steps: 200}}]
  - kind: step
    match: ['\bnum_updates\W{1,4}(?P<step>\d{1,12})\b.*\blr\b', '\bIter\(train\) +\[ *(?P<step>\d{1,12})/(?P<steps>\d{1,12})\]']
    samples:
      - {line: 'epoch 002: 100 / 9000 loss=4.9, num_updates=9100, lr=0.0004', gives: {step: 9100}}
      - {line: 'Iter(train) [  50/8000] lr: 1.0e-04', gives: {step: 50, steps: 8000}}
  - kind: step
    match: '(?i)\bepoch\W{0,4}(?P<epoch>\d{1,6}) ?(?:/|of) ?(?P<epochs>\d{1,6})\b'
    samples: [{line: 'Epoch [3/30] train', gives: {epoch: 3, epochs: 30}}]
  - kind: step  # a bar with no label, or with a trainer's
    match: '(?i)^(?:\W*(?:epoch|train|step|iter)[^|]*?)?\W*\d+%(?:\|[^|]*\|)? *(?P<step>[1-9]\d{0,11})/(?P<steps>\d{1,12}) \['
    samples: [{line: '2%|▏ | 265/11206 [13:41:09<566:25:39, 186.38s/it]', gives: {step: 265, steps: 11206}}]
    lookalikes: ['Map: 52%|██ | 477/909 [00:00<00:00, 4707.95 examples/s]', '0%| | 0/28 [00:00<?, ?it/s]']
  - kind: [work, bar]
    match: '\b(?P<done>[1-9][\d.]*[kMG]?)(?:/(?P<total>[\d.]+[kMG]?)|it) \[\d\d?:\d\d'
    samples: [{line: 'Map: 52%|██ | 477/909 [00:00<00:00, 4707.95 examples/s]', gives: {done: 477, total: 909}}]
  - kind: bar
    match: '\b0(\.00)?/[\d.]+[kMG]? \[00:00<'
    samples: ['0%| | 0/28 [00:00<?, ?it/s]']
  - kind: work
    match: '(?i)\b(acc(uracy)?(@\d)?|f1|mAP|m?IoU|PSNR|BLEU|AUC|top-?[15]|perplexity|WER)\W{1,4}\d+\.\d'
    samples: ['20-NN top-1: 74.3']
  - kind: diverged
    match: ['(?i)loss\w*["'']?[\s:=(]{1,4}["'']?(tensor\()?-?(nan|inf)\b', '^\d+/\d+ [\d.]+G nan\b']
    unless: '(?i)\b(val|valid|validation|eval|test|best|min)[\w/ ]{0,12}loss\w*\W{1,5}(nan|inf)|\b0/\d+ \[|loss_?scale\W+inf'
    samples: ['iter 690: loss nan, time 414ms', "{'loss': nan, 'epoch': 0.1}", '3/99 4.1G nan nan nan 12 640']
    lookalikes: ['epoch 1 train loss 0.3 val loss nan', 'best_loss: inf']
  - kind: checkpoint
    match:
      - '(?i)\b(?:sav(?:e|ed|ing)|wr(?:ote|iting))\b[^/]{0,60}?\b(?:checkpoint|ckpt|model|weights|state)s?\b[^/]{0,60}?(?: to| at| in| as|:) +[''"`]?(?P<path>[\w.~@=+-]*[/\\][^\s''"`]*\w|[\w.=+-]+\.(?:pt|pth|ckpt|bin|safetensors)\b)'
      - '(?i)\b(?:checkpoint|model|weights)s? (?:\w+ )?(?:saved|written)\b[^/]{0,40}?(?: to| at| in| as|:) +[''"`]?(?P<path>[\w.~@=+-]*[/\\][^\s''"`]*\w|[\w.=+-]+\.(?:pt|pth|ckpt|bin|safetensors)\b)'
      - '(?i)\bsav(?:ed|ing):? (?:to )?[''"`]?(?P<path>[^\s''"`]+\.(?:pt|pth|ckpt))\b'
    unless: '(?i)\bwill\b|\b(fail\w*|cannot|error)\b|\.(txt|json|ya?ml|csv|log|png|jpg|pdf|html)\W*$'
    samples:
      - {line: Saving model checkpoint to out/checkpoint-500, gives: {path: out/checkpoint-500}}
      - {line: 'Checkpoint saved: last.pt', gives: {path: last.pt}}
      - saved runs/epoch_3.pth
    lookalikes: [Model summary saved to logs/model.txt]
  - kind: resume
    match: '(?i)\b(resum(e|ed|ing)|restor(ed|ing) states?|continuing training) (\w+ ){0,2}(from|at)\b|^\W*(successfully )?load(ing|ed) (\w+ )?checkpoint (from|\S*/)'
    unless: '(?i)\b(to|will|can|cannot|could|fail\w*|not?) (\w+ )?resum|\bbest\b'
    samples: ['Resuming training from out/last.pt', 'loading checkpoint from /ck at iteration 8']
    lookalikes: ['Saved. To resume from here, pass --resume', 'Loading checkpoint shards: 50%', 'Loading best checkpoint from out/']
  - kind: batch-size-found  # Ultralytics, Lightning and lm-evaluation-harness
    match:
      - 'AutoBatch: Using batch-size \d|Finished batch size finder|\bBatch size \d+ succeeded'
      - '(?i)\bDetermined largest batch size: \d'
    samples:
      - 'AutoBatch: Using batch-size 3 for CUDA:0 4.71G/7.79G (60%)'
      - Finished batch size finder, will continue with full run using batch size 64
      - 'Determined largest batch size: 16'
    lookalikes: ['AutoBatch: Computing optimal batch size for imgsz=640', 'Batch size 128 failed, trying batch size 64']
  - kind: finished
    match:
      - '(?i)^\W*(all )?((pre-?)?training|fine-?tuning|run|job|fit|experiment|evaluation|testing|inference)s? (is |has |was )?(been )?(successfully )?(finished|completed?|done|ended)\b'
      - '(?i)^\W*(finished|done|completed|end of) (pre-?)?training|after training is done|\bdone training in \d'
      - '(?i)^(Total )?Training time:? \d|\d+ epochs completed in'
    unless: '(?i)\b(job|run) \w+ (at|on)\b|\bepoch \d|with (exit|error|status|code)'
    samples: [Training complete, Finished training, 'Training time 5:49:46']
    lookalikes: ['Job finished at: Sun Jun 1']
  - kind: closing-words
    match:
      - '(?i)\b(done|finished|completed?|successfully|ended)\b'
      - '(?i)\b(saved|stripped|written|wrote|saving (the )?(final|\w*results|predictions?))\b'
      - '(?i)\b(total|elapsed|wall|execution) (\w+ )?time|\b(final|best|test|overall) (\w+ )?(acc|loss|result|score|f1|metric)|^\W*(final|f1|accuracy|bleu|auc)\w*\W+\w'
    unless: '(?i)\b(load|init|build|built|compil|download|regist|start|warm|captur|prepar|setup|epoch \d|in checkpoint)|^\d+\.\w+[ |].*COMPLETED'  # the last is a step in sacct's table
    samples: [Done., Saved confusion_matrix.png, 'Test accuracy: 0.91']
    lookalikes: [Model loaded successfully]
line_starts:
  - match: '(?P<line_end>\d[<,][^\[\]]{0,40}(it/s|s/it)[^\[\]]{0,200}\])'
    samples: ['1/2 [00:09<00:09, 9.1s/it]Killed']
  - weak: true
    match: 'Epoch:? \[?\d'
    samples: ['done Epoch 2']
