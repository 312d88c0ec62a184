id: best-model-metric-missing
cause: trainer-setup
title: The metric that picks the best model is not among the evaluation's results
summary: >-
  `metric_for_best_model` must name a key that evaluation returns. If even the loss is missing, the Trainer found no
  labels in the evaluation batches.
explanation: >-
  The Trainer reads the labels' names from the model's `forward`, which a PEFT or custom wrapper can hide. It then
  computes neither the loss nor your metrics.
signatures:
  - match: 'The .metric_for_best_model. training argument is set to .*not found in the evaluation metrics'
    strength: decisive
  - match: '^KeyError: .eval_\w+.$'
    frame: 'transformers/trainer\.py in (\S+\.)?(_save_checkpoint|_determine_best_metric)\z'
    strength: decisive
symptoms:
  - KeyError eval_loss when the Trainer saves a checkpoint
  - validation loss shows No log
values:
  METRIC: {kind: name, match: ['is set to \W{1,2}([\w/.-]+)', 'KeyError: .(eval_\w+)']}
findings:
  - text: Evaluation gave no `<METRIC>`.
fixes:
  - text: Tell the Trainer which inputs are the labels, and see that the evaluation data has them.
    command: label_names=["labels"]
    when: {match: 'metrics are: \[|KeyError: .eval_\w*loss'}
    except: {match: 'metrics are: \[.*eval_\w*loss'}
  - text: Set `metric_for_best_model` to a key that evaluation returns, or return this one from `compute_metrics`.
sources:
  - title: The Trainer, choosing the best checkpoint
    url: https://github.com/huggingface/transformers/blob/main/src/transformers/trainer.py
examples:
  - |
    KeyError: "The `metric_for_best_model` training argument is set to 'eval_loss', which is not found in the evaluation metrics. The available evaluation metrics are: ['eval_runtime', 'epoch']."
lookalikes:
  - |
    KeyError: 'eval_steps'
replies:
  - to: |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.11/site-packages/transformers/trainer.py", line 9, in _save_checkpoint
      KeyError: 'eval_wer'
    leads: [eval_wer, compute_metrics]
