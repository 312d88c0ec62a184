# How people word a report. bot/parse/tone.py weighs these, to tell a failure from a question or a request.
# `\b` knows only ASCII letters, so other alphabets are matched by stems.

failure:
  match:
    - '(?i)\b(errors?|exceptions?|tracebacks?|fail(s|ed|ing|ure|ures)?|crash(es|ed|ing)?|bug|segfaults?|segmentation|oom|out of memory|nan|inf)\b'
    - '(?i)\b(hang(s|ing)?|hung|stuck|stall(s|ed)?|freez(es?|ing)|frozen?|deadlocks?|time[ds]? ?outs?|no progress|forever|blocks|sits? there|no further|nothing happens|no output|waits?)\b'
    - '(?i)\b(kill(s|ed)?|di(es|ed)|dying|abort(s|ed)?|cancel(s|l?ed)|stops?|stopped|terminat(es|ed)|exit(s|ed)|quits?|ends with|pre-?empted|evicted|interrupted)\b'
    - '(?i)\b(reboots?|restarts|disappears?|falls? off|goes down|shuts? down|powers? off|black screen|lost|dropped|gone)\b'
    - '(?i)\b(broken|breaks|raises?|throws?|denied|refused|rejects?|refuses?|complain\w+|trouble|keeps? getting|returns? false|is false)\b'
    - '(?i)\b(cannot|cann?[''’]?t|can not|unable|could ?n[o''’]t|won[''’]?t|not (found|find|detected|supported|available))\b'
    - '(?i)\b(does ?n[o''’]?t|do not|don[''’]?t|not|never|no longer) (work|start|run|finish|load|return|see|train)\w*'
    - '(?i)\b(do|does|did)(n[''’]t| not) (agree|match|fit|exist|detect|recogni[sz]e|converge|respond)\b'
    - '(?i)\b(diverg\w+|explod\w+|leaks?|runs? out|ran out|corrupt\w*|missing|mismatch\w*|invalid|unavailable|incompatible|unsupported)\b'
    - '(?i)\b(too many|too small|not enough|insufficient|exceed\w+|garbage|gibberish|garbled|non-?sens\w+|incorrect\w*|wrong)\b'
    - '[a-z](Error|Exception)\b|\bSIG[A-Z]{3,4}\b'
    - '报错|错误|失败|出错|卡住|卡死|卡在|崩溃|被杀|中断|无法|不能|超时|溢出|异常|退出|不动|爆|杀|死|错|停|没反应|没有反应|闪退|断开|不了|挂了|掉卡|重启|找不到|不足|乱码|不起来|不通'
    - '報錯|錯誤|失敗|出錯|崩潰|無法|當機|エラー|クラッシュ|落ち(る|ます|て|た)|止ま[るりっ]|動[かき](ない|ません)|でき(ない|ません)|오류|에러|실패|멈[춰춥추춤췄]|죽[어습는었]|중단|안 ?(돼|됩|되)'
    - '(?i)ошибк|помилк|пада(ет|ют)|упал|вылета|завис(а|\s|$)|не (работа|запуска|працю)|сбо[йе]|крашит'
    - '(?i)\b(fall[aoó]|se (cuelga|cae|detiene|cierra|bloquea|congela)|no funciona|erros?\b|falh(a|ou)|trav(a|ou)\b|n[aã]o funciona|errore|si blocca|non funziona|fallisce)'
    - '(?i)\b(erreurs?|plante|plantage|ne (marche|fonctionne|d[eé]marre) p(as|lus)|se bloque|fehler|absturz|st[üu]rzt|abgest[üu]rzt|bricht .*\bab\b|funktioniert nicht|h[äa]ngt)|[ée]chou[eé]|[ée]chec'
    - '(?i)\b(hata|[çc]al[ıi][şs]m[ıi]yor|gagal|kesalahan|foutmelding|loopt vast|nie dzia[łl]a|zawiesza)|çök|b[łl][ąę]d|lỗi|خطأ|خطا|يتوقف|त्रुटि|एरर|क्रैश|ข้อผิดพลาด|שגיאה|σφάλμα'
  samples:
    - training crashes
    - it hangs at step 10
    - the job was killed
    - the node reboots
    - it throws something
    - Cann't run the code
    - the demo doesnt work
    - the loss does not converge
    - it ran out of space
    - not enough memory
    - a KeyError
    - 训练报错
    - 学習中にエラーが出ます
    - 학습 중 오류가 납니다
    - Обучение падает
    - El entrenamiento se cuelga
    - Das Training stürzt ab
    - Eğitim sırasında hata alıyorum
  lookalikes: [How do I train on two nodes, Wie trainiere ich auf zwei Knoten, 如何多机训练]

# Too mild to mean a failure by itself.
trouble:
  match: '(?i)\b(problem[aes]?|probl[èe]me|issues? (with|while|when|during|in|running)|help|ayuda|ajuda|aide[rz]?|hilfe|aiuto)\b|помог|проблем|求助|求救|遇到.{0,6}问题|助けて|도와'
  samples: [problem while running the notebook, please help]
  lookalikes: [a helpful message]

# The reporter points at the failure, which may be in a picture.
it-happened:
  match:
    - '(?i)\b(get|got|getting|gives?( me)?|hit|hitting|see|encounter\w*|ran into|fac(e|ed|ing)|me(e)?t) (this|these|the following|an?|the same|the) (\w+ )?(error|exception|crash|problem)'
    - '(?i)\b(this is what I (get|got|see)|throws this|what (did|am) I do(ing)? wrong|how (can|do|to|should) (I |we )?(fix|solve|resolve) (it|this))\b|如图|如下图|[怎如][么何样]解决'
  samples: [I get this error, This is what I get when I start it]

# It runs, and the complaint is about how well.
quality:
  match:
    - '(?i)\b(slow(er|ly|down)?|throughput|speed|accuracy|mAP|(reproduce|replicate)\b.{0,40}\b(results?|performance|scores?|numbers|paper)|(poor|bad|worse|good) (results?|performance|quality))\b'
    - '慢|速度|效率|精度|效果|复现.{0,10}(结果|指标|论文)|медленн|遅い|느[려립린]'
  unless: '(?i)\b(errors?|crash\w*|hangs?|stuck|killed|oom|nan|time ?outs?|traceback|dies)\b|[a-z]Error\b|报错|卡住|卡死|崩|超时'
  samples: [two nodes are slower than one, Cannot reproduce the results, 训练速度很慢]
  lookalikes: ['training slows, gets slower and then hangs']

request:
  match:
    - '(?i)^\W*(feat(ure)?|docs?|documentation|rfc|proposal|enhancement|chore|perf|refactor|tracking|roadmap|discussion|idea|request)\b|feature request'
    - '(?i)^\W*(add|support|allow|expose|document|implement|enable|upgrade|update|bump|move|migrate|make|provide|improve|remove|deprecate|rename|consider|use|switch|set)\b[^:]'
    - '(?i)^\W*(give|let|catch|handle|warn|show|detect|offer|sync|refactor|introduce|expand|port|better|change|configurable|auto|print|validate|avoid|prevent)\b[^:]'
    - '(?i)^\W*please (add|support|allow|provide|release|share|publish|upload|update|consider|document|make|include)\b'
    - '(?i)\b(this PR|we should)\b|\bshould (be able|support|set|have|use|offer|allow|provide|verify|check|test|warn)\b'
    - '(?i)would be (\w+ )?(nice|great|good|useful|helpful|welcome)|any plans?\b|\blet''s\b|\bwould (help|like to (add|see|request))|\bpropos(e|al)\b'
    - '(?i)建议|希望支持|是否支持|计划|要望|기능 (요청|추가)|предложени|добав(ьте|ить)|sugerencia|sugest[aã]o|vorschlag'
  samples: ['[RFC] elastic training', Add a flag, Warn about it, Please add a flag, CI should verify the configs, it would be nice, 希望支持多机]
  lookalikes: ['Please help, it crashes']

question:
  match: '(?i)^\W*(\[?question\]?|how|what|which|is (it|there)|are there|can (i|we|you)|does|do|where|why)\b|如何|怎么|请问|[?？]$'
  samples: [How do I resume]

harmless:
  match:
    - '(?i)\b(harmless|safe(ly)? (to )?ignored?|can (i|we|it|this) (be )?ignored?|only a warning|is (this|that|it) (normal|expected|a problem|ok))|不影响|有影响[吗嘛么]'
    - '(?i)\b((runs?|works?|finish(es|ed)?|completes?|continues?|proceeds?|trains?) (just )?(fine|normally|anyway)|no (errors?|crash)\b.*\bjust)'
  samples: [can I ignore it, it trains fine]

picture:
  match: '!\[[^\]]*\]\(|<img\s'
  samples: ['![image](https://example.org/1.png)']

# The reporter has found the faulty code, so their log would add nothing.
names-the-bug:
  match: '(?i)/blob/\S+#L\d|\b(a typo|fixe[ds] it|the fix is)\b'
  samples: ['see https://example.org/a/b/blob/main/train.py#L268', Removing the prefix fixed it]
  lookalikes: [How can I fix it]

# What a pattern finds is no evidence of the fault: the reporter denies that error, or has got past it.
set-aside:
  match:
    - '(?i)^.*\bnow,? (I|we) (get|see|hit|am getting|are getting)(\W*$| (this|the following|another|an? (new|different))\b)'
    - '(?i)^.*\bnow,? it (fails|crashes|dies|says|throws|raises|gives)\b'
    - '(?i)(^|[.!?] )([^.!?]|[.!?]\S)*\b((error|problem|message) (is gone|went away|(is|was) (fixed|solved|resolved))|(I|we|and) (have |already )?(fixed|solved|resolved) (it|this|that))\b'
    - '(?i)\b(no longer|do(n.t| not)|did(n.t| not)) (see|get) (any )?["“`][^"”`]+["”`]'
    - '(?i)\b((I|we) (have |already )?ruled out|(it|this)( is not| isn.t|.s not) (due to|caused by|because of|an? (\w+ )?(OOM|out.of.memory)|(CUDA )?(OOM|out.of.memory)))\b[^,;.]*'
    - '(?i)\b(I|we) (first |initially )?(thought|assumed|suspected) [^.;]*?,? but\b'
    - '(^|[，。；])并?不是[^，。；？?吗]+[，。；]|已经?排除了?[^，。；]+'
  unless: '(?i)\b(the same|still|again|c[ao]mes? back|as well|not sure|sure (that )?it|temporar\w+|(fixed|solved|resolved) \w+ (with|by) [^.]* but|(if|whether) (it|this) is)\b|还是|依然|仍然'
  samples:
    - I got a timeout, so I raised the limit, and now I get this
    - The import error is gone. Now it crashes in the first step
    - At first I got an error about the port, and solved it with a flag.
    - We no longer see "No space left on device"
    - It is not CUDA out of memory, I checked
    - I thought it was the GPU, but the terminal says Killed
    - 不是显存不足，显存只用了一半
  lookalikes:
    - I halved the batch, and now I get the same error
    - I could not fix it
    - It runs out of memory. Right now I have a batch of 1
    - I get a bus error, and solved it with no workers, but that is slow
    - It is not working, CUDA out of memory
    - 是不是显存不足，怎么办
