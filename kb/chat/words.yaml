# Words that mean the same to the classifier, so that what it learns of one holds for the others.
# Each is a regular expression for a whole word, in lower case and without apostrophes, and a comma
# and a space end it. Chinese, Japanese and Korean words match anywhere.
not: >-
  not, no, never, cannot, (do|does|did|is|was|are|were|has|have|had|ca|wo|could|would|ai)nt,
  without, neither, nor, zero, barely, hardly, nicht, keine?n?, pas, não, nao, non, не, ни, nahi,
  不, 没, ない, ません, なかった, 안, 않, 아니
nothing: >-
  nothing, none, nobody, no ?one, empty, blank, clean, quiet, silent, nada, zilch, nichts, leer,
  rien, vide, vacío, ничего, пусто, 空的, 什么都没, 何も, 없
opens-yes: >-
  ^(?:(?:oh|ah|um+|hm+|well|ok|okay|wow)\W+)*(?:y|ye+s+|yea+h?|ya+h?|ye+p+|yu+p+|aye|correct|indeed|sí|si|ja|oui|sim|да|haan),
  ^是的, ^对, ^有(?![什没别其多参]), ^嗯, ^はい, ^네, ^예
opens-no: >-
  ^(?:(?:oh|ah|um+|hm+|well|ok|okay)\W+)*(?:n|no+|nope?|nah+|naw|negative|nein|non|não|нет)(?=$|\s*[^\w\s]| (?:it|i|there|nothing)\b),
  ^(?:nope|nah+), ^没有, ^いいえ, ^아니요
still: >-
  still, stil, again, same, identical, persists?, remains?, keeps, anyway, regardless, as before,
  unchanged, (is|its|came|errors) back, sigue, mism[oa], todavía, aún, immer noch, weiterhin,
  wieder, gleiche[rn]?, selbe[rn]?, toujours, encore, même, ainda, continua, mesm[oa], ancora,
  ещё, еще, опять, снова, (та|то|тот) же, 还是, 仍然, 依旧, 依然, 同样, 一样, 又, まだ, 同じ, 여전히, 똑같, 아직
no-longer: >-
  no more, any ?more, (no|any) longer, gone, went away, disappeared, vanished, stopped,
  (hasnt|didnt|not) come back, since, so far, ya no, nicht mehr, больше не, 不再, 不报错了, なくなり
works: >-
  work(s|ed|ing)?, fix(ed|es), solved, resolved, sorted, cured, help(s|ed),
  did (it|the trick|the job), succe(ss|eded|ssful|ssfully), complet(ed|es|ion), finished, fits,
  survived, stable, smooth(ly)?, alive, passed, funcion\w+, funktioniert, geholfen, läuft,
  (ge)?klappt, gelöst, marche, fonctionn\w+, résolu, réglé, resol\w+, arregl\w+, solucionado,
  \w*работа\w+, помогло, решено, 解决了, 好了, 可以了, 正常, 成功, 跑通, 能跑, 直り, 解決, 動き, 해결
fails: >-
  fail(s|ed|ing|ure)?, crash(es|ed|ing)?, die[sd]?, dying, dead, errors?, oom(s|d|ed|ing)?,
  kill(s|ed), broken?, breaks, hang(s|ing), hung, stuck(?! with), freez(es|ing), bl(ows|ew) up, boom,
  fall[aó]\w*, fehler, erreur, erro, plant[eé], ошибк\w+, пада\w+, 报错, 错误, 挂, 崩, 爆, 失败, 卡住, エラー,
  落ち, 에러, 오류
effect: >-
  change[ds]?, difference, effect, luck, improvement, dent, joy, dice, avail, 效果, 没用, 不行
now: >-
  now, finally, this time, ahora, ya, jetzt, maintenant, agora, теперь, 现在, 之后, 이제
tried: >-
  tried, did, applied, followed, (in|de)creased, raised, bumped, lowered, reduced, halved,
  doubled, cut, gave, added, changed, switched, enabled, disabled, turned, rebuilt, recreated,
  restarted, reran, went with, even with, probé, versucht, essayé, tentei, \w*пробовал\w*, 试了,
  改了, 调, 試し
looked: >-
  checked, looked, ran, grepped, found, see, shows?, says, lists, print(s|ed), returns?, theres,
  there (is|are|was), 查了, 看到, 显示
will: >-
  ill, will, gonna, going to, let me, lemme, lets, about to, hope, hopefully, yet, later,
  tomorrow, tonight, waiting, queued, pending, voy a, werde, vais, vou, попробую, 试试, 一下, 稍等,
  てみます, 볼게
suppose: >-
  if, in case, suppose, assuming, unless, falls, wenn, если, 如果, 要是, 万一, もし, 만약
asks: >-
  ^(?:(?:ok|okay|so|and|but|then|k|alright|well|hm+)\W+)*whats?(?!\(),
  ^(?:(?:ok|okay|so|and|but|then|k|alright|well|hm+)\W+)*(?:is|are|was|were|do|does|did|can|could|would|will|should|shall|might|may|has|have|any|isnt|couldnt) (?:i|it|this|that|there|we|you|my|the|a|an|they|other),
  \?, 吗, 呢, 么, 是不是, 会不会, 能不能, ですか, ますか, 나요, 가요
why: >-
  why+, how come, reason, caus(e|es|ed|ing), por ?qu[eé], pq, warum, wieso, pourquoi, perché,
  почему, зачем, 为什么, 为啥, 原因, なぜ, どうして, 왜
explain: >-
  expla\w+, elaborate, clarify, understand, confus\w+, simpl(e|er|y), plain, easy, layman, eli5,
  rephrase, words, break (it|this|that) down, background, summar\w+, going on, happened,
  expli\w+, erklär\w+, entiendo, verstehe, comprends, объясн\w+, 解释, 懂, 人话, 简单, 説明, 설명
means: >-
  means?, meaning, stands? for, defin(e|ition), significa, bedeutet, signifie, значит, означает,
  意思, 是什么, 是啥, 什么是, とは, 意味, 뜻
how: >-
  how (do|can|to|should|would|could), cómo, como, wie, comment, как, 怎么, 如何, 怎样, どう, 어떻게
remedy: >-
  fix, solve, resolve, solution, remedy, cure, workaround, work around, avoid, prevent, get rid,
  go away, options?, alternatives?, recommend, suggest\w*, arregl(o|ar), solucionar, solución,
  cambiar, beheb\w+, lös(en|ung), corriger, résoudre, resolver, исправить, починить, решить, 解决,
  修复, 办法, 怎么办, 怎么改, 対処, 고치
adjust: >-
  set, increase, raise, enlarge, lower, reduce, shrink, enable, disable, switch(ing)?, flag,
  setting, config, large(r)?, big(ger)?, enough, 设置, 增大, 参数
verify: >-
  check, verify, confirm, test(ing)?, validate, measure, monitor, inspect, find out, make sure,
  be (sure|certain), diagnos(e|tic), debug, preflight, script, compr(obar|uebo), verifi\w+,
  \w*prüf\w+, vérifi\w+, провер\w+, 确认, 验证, 检查, 查看, 排查, 確認, 확인
sure: >-
  sure, certain, confiden\w+, definitely, likely, odds, probab\w+, percent\w*, \d\d ?%, bet,
  guess(ing)?, hunch, trust, convinc\w+, segur[oa], sicher, sicur[oa], sûr, certeza, уверен\w*,
  确定, 把握, 확실
grounds: >-
  evidence, proof, prove, bas(ed|is|ing), sources?, references?, link, cite, docs, reasoning,
  conclu\w+, you (know|think|say|tell), makes you, back (that|it|this) up, gave it away, prueba,
  beweis\w*, preuve, доказ\w+, 证据, 依据, 凭什么, 根据, 根拠, 근거
maybe: >-
  could (it|this|that|a|the), couldnt, might, maybe, perhaps, possibl[ey], chance, suspects?,
  related, podría, könnte, pourrait, может, 可能, 会不会, 是不是, 혹시
which: >-
  which, where, when, who, what (time|line|step|rank|node|host|file|gpu|worker|process), dónde,
  cuál, welche\w*, wo, wann, quel(le)?, où, qual, onde, как(ой|ая|ом), где, когда, 哪, 什么时候, 第几,
  どの, どこ, いつ, 어느, 어디
place: >-
  ranks?, nodes?, host(name)?s?, machine, box, server, pid, lines?, file, function, steps?,
  iteration, timestamp, first, nodo, knoten, zeile, línea, ligne, linha, нод\w, строк\w, 节点, 机器,
  一行, ノード, 노드
rerun: >-
  re-?(run|try|start|submit|launch|queue|boot)(ing|ting|ning)?, resume,
  (run|launch|try|submit|start|kick) (it |this )?(off )?(again|once more), as is, transient,
  flaky, fluke, glitch, one.(off|time), temporary, (another|different) (node|machine|host),
  relan[czç]\w+, neu ?start\w*, перезапус\w+, 重跑, 重启, 重新, 重试, 再実行, 다시 돌
whose: >-
  (my|our|their|whose|your) (fault|problem|side|end|mistake), blame, on me, (sys)?admins?,
  infra\w*, ticket, support, (platform|cluster|ops) team, responsible, escalate, culpa, schuld,
  mein fehler, faute, вина, 管理员, 我的问题
undo: >-
  undo, revert, rewind, roll ?back, retract, withdraw, restore,
  (take|go|bring|put|roll) (\w+ ){0,3}back,
  (scratch|strike|cancel|forget|ignore) (that|this|it|what|my|the last), disregard, previous,
  earlier, (my|the) last (answer|message|msg|reply), deshacer, rückgängig, annul\w+, desfazer,
  отмен\w+, 撤, 上一, 刚才, 不算, 取り消, 취소
slip: >-
  oops, whoops, mistake, my bad, accident\w*, mis-?(click|read|spoke|typ|tap)\w*, fat.?finger\w*,
  typo, didnt mean, meant, clicked, pressed,
  wrong (button|one|window|terminal|log|file|node|job|answer|chat), too soon, equivoqué, trompé,
  ошибся, 点错, 说错, 間違, 잘못
plenty: >-
  (?<![\d.])[1-4]?\d ?%, half, to spare, unused, idle, \d+\w* (out )?of \d+\w*, 一半,
  plenty, lots, loads, tons, free, fine, healthy, normal, flat, constant, low, room, headroom,
  usage (was|is) (tiny|small|minimal), nowhere near, well (below|under), de sobra, genug, достаточно, 充足, 够
pattern: >-
  only, always, every, each, whenever, during, while, after, before, started, began, yesterday,
  sometimes, randomly, intermittent\w*, solo, siempre, nur, только, всегда, 每次, 只有, 时候, 总是
grows: >-
  grow(s|ing)?, climb(s|ing)?, creep(s|ing)?, ris(es|ing), increas(es|ing), (goes|going) up,
  spikes?, sube, steigt, растёт, 涨
platform: >-
  kubernetes, k8s, pod, helm, kubeflow, argo, eks, gke, aks, openshift, docker, compose, podman,
  singularity, apptainer, slurm, sbatch, windows, wsl2?, mac(os)?, colab, jupyter, kaggle,
  sagemaker, bare.metal, lightning, deepspeed, accelerate
rights: >-
  root, sudo(ers)?, permissions?, privileges?, rights, access, allowed, permitted, permisos?,
  rechte, droits, прав, 权限, 権限, 권한
already: >-
  already, schon, bereits, déjà, já, уже, 已经, すでに, 이미
kernel-log: >-
  dmesg, journalctl, kernel logs?, syslog, kern\.log, grep, oom.?kill(er)?, killed process(es)?,
  内核日志
term: >-
  xid ?\d+, (exit|return|error) ?(code|status) ?-?\d+, signal \d+, errno \d+,
  sig(kill|segv|bus|term|abrt|int|ill|hup|fpe|pipe), [a-z]+(_[a-z0-9]+){2,}
thanks: >-
  thanks?, thx, ty, cheers, appreciated?, gracias, danke, merci, obrigad[oa], grazie, спасибо, 谢,
  ありがと, 감사
# The groups below also steer rules and replies.
person: ^(that|this|it|its), i, im, ive, we, my, our, you, your, me, thats, pls, please, 我, 你
hypothetical: >-
  ^(?:(?:ok|so|and|but|then)\W+)*(?:would|should|will|can|could|does|do|is|how|what|which|why|if|maybe), 吗, 怎么
simply: simpl(e|er|y), plain, easy, layman, eli5, like im, dumb, tl;?dr, short, one (liner|sentence), 简单, 人话
all-of-them: all (of )?(th(em|ose|ese|at)|the|your|three|fixes), everything, both, neither, none of, nothing work\w*, 都
a-rank: ranks?, who, workers?, process(es)?, 进程, ранк\w*
a-process: pid, process(es)?, 进程
a-host: nodes?, host(name)?s?, machine, box, server, pod, container, nodo, knoten, nó, нод\w, 节点, 机器, ノード, 노드
a-gpu: gpus?, cards?, device, 卡
a-line: lines?, file, function, code, script, call, \w+\.py, zeile, línea, ligne, linha, строк\w, 行, 代码, 줄
a-time: when, time(stamp)?, how long, wann, когда, 时候, いつ
a-step: steps?, iteration, epoch, how far, loss, 步
a-code: exit ?code, signal
lacks: lacks?, missing, absent, fail, differ(ent)?
runs: >-
  run(s|ning), train(s|ing), fine, good, green, sorted, was (\w+ )?(it|the (problem|cause|issue)), right,
  (went|goes|ran|runs|got|made it) through, closed?, bien, bon, gut, (?<=.)ok(ay)?, 好, 行, 搞定, 🎉, ✅
agrees: >-
  yes, yeah?, correct, right, exactly, indeed, true, confirm\w*, match(es)?, lines? up, it (does|is|did), so,
  absolutely, definitely, of course, sure, 有, 是, 确实, 👍, ✅
old: old(er)?, ago, last (week|month|year), yesterday, earlier, unrelated, normal, 以前, 之前, 旧
wrong: wrong, incorrect, disagree, rul(e|ed) (\w+ )?out, exclud\w+, already, falsch, faux, 错
hopes: hope(fully)?, hoping, pray\w*, (had|this|it) better, wish, if only, make it, should, might, fingers crossed, well see, lets see, 希望
tells-a-finding: >-
  dmesg, journalctl, kern\.log, grep, kernel log, theres, there (is|was|are|were) (an?|one|two), colleague,
  (not|no|never|nothing|(is|was|did|does|has|were|are|do)nt) (\w+ ){0,3}(oom\w*|kill(s|ed)?|out of memory|preempted|cancelled|evicted|xid|segfault)
ends-yes: (but|and|so) yes, yes\W*$, yeah\W*$
asks-about-it: >-
  what(s| is| does| do)( \S+){0,6} mean, what(s| is) (this|that|an?), meaning\W*$, (i|we) (dont|do not) (get|understand),
  how (do|can) (i|we) fix, 什么意思, 怎么解决, 怎么回事
exhausted: >-
  full, (9\d|100) ?%, 64 ?mb?, (runs?|ran|running) out, max(es|ed) out, hits?, exceed\w+, exactly, precisely, too \w+,
  (?<!usage was )(?<!usage is )tiny, oom\w*, out.of.memory, timeout, 满, 不够
resuming: resum\w+, checkpoint, ckpt, left off, progress, 续训
in-depth: (tell|say|explain) (me )?more, more detail\w*, in (detail|depth), elaborate, deeper, long version, background, mechanism, 详细
any-job: >-
  jobs?, train(ing)?, runs?, script, code, program, die[sd]?, dying, crash\w*, fail\w*, wrong, broken?, happen\w*,
  fix, help, did, went, keeps?, not, (does|is|did|wo)nt, work\w*, whats, should, mean, problem
# The groups below hold a change back: see bot/chat/guards.py.
opinion: >-
  (?<!log )(?<!torch )(?<!slurm )(thinks|reckons|believes|suspects(?= (it|that|the|an?)\b)|guesses|doubts|insists|swears|doesnt (think|believe)),
  (they|people|others|admins) (dont )?(think|reckon|believe|suspect),
  (colleagues?|co-?workers?|\w+mates?|friends?|advis[oe]r|supervisor|boss|prof(essor)?|some ?(one|body)|people|chat ?gpt|claude|gemini|forum|reddit|stack ?overflow)( \w+){0,3} (says?|said|told|suggest\w*|claim\w*|blame[sd]?|thought|think),
  (admins?|he|she|they) (says?|said|told \w+) (that )?it(s| is| must| might| could), according to (my|our|some\w+|chat ?gpt|an?),
  (i|we) (read|heard) (that|somewhere|online), rumou?rs?, word is, (apparently|supposedly|allegedly) (its|it is|this is|thats),
  同事(觉得|认为|说), 听说, (colega|compañer[oa]) (cree|dice|piensa), kolleg\w+ (meint|sagt|glaubt), collègue (pense|dit)
witnessed: checked, looked, found, saw, shows?, showed, measured, confirmed
breaks-off: >-
  ^(\S+ ){0,7}(the|my|our|and|but|or|because)$, ^(and |but |so )?(the|my|our) \w+ (has|is|was|says|shows)$,
  ^(i|it|this|that|how (do|can) i)$
unmarked-question: >-
  ^(?:(?:ok|okay|so|and|but|then)\W+)*(?:would(?! you (believe|look))|wouldnt|should (i|we)|how (do|can|to)|(you|u) sure),
  ^(got|know) (a|any) (\w+ )?(fix|way|workaround), ^so .* (right|correct|yeah|yes|no)$, ^not .* then$, (is|was|does|wo|would)nt it$
asks-why: (so|but|then|and) why(?! not), ^why(?! not), how come, what gives
part-of-the-job: >-
  (undo|revert|restore|roll(ing)? ?back|go(ing)? back to) (\w+ ){0,4}(commit|branch|image|container|drivers?|version|release|upgrade|update|(py)?torch|cuda|env|config|checkpoint|\w*mount|flag|setting|batch)
not-done-yet: >-
  (havent|hasnt|not|didnt|never) (\w+ ){0,2}(try|tried|test(ed)?|(re)?run it|check(ed)?|look(ed)?|applied),
  (give me|gimme|one|just|wait) (a )?(sec(ond)?|min(ute)?|moment), hold on, hang on, too (early|soon) to,
  (let me|lemme|ill|will) (go )?(check|look), (will|well) (know|see), lets see,
  still (\w*building|waiting|queued|pending|testing|checking|installing|downloading|compiling|in the queue), 还没, 稍等
at-work: ^(\w+\W+){0,2}(re(building|running|submitting|starting|installing|launching)|trying|testing|applying)
plans: might, may, plan\w*, thinking (of|about), next (week|month|year), used to
wishes: >-
  rather not, prefer, (dont|do not) want, (we|i) (\w+ )?(need|want), (has|have|needs?) to, must,
  not an option, stuck with, 不想, 必须
hedged: >-
  almost, nearly, part(ly|ially), sort of, kind of, kinda, (?<!\S)/s, ["“](work\w*|fixed|solved)["”],
  for all of, (worked|ran|held|lasted)\W+(\w+\W+){0,2}(until|for (about |like |only )?(an?|\d+) (while|bit|sec\w*|min\w*|steps?)),
  (that|this) helps
reverses: but it (did|does|has)\W*$
assents: makes sense, fair enough, (sounds|seems) (good|reasonable|plausible), i see$, thanks for, understood
not-there: (not|isnt|wasnt) (in )?there, no (output|match(es)?|hits?|results?|such|sign|trace), nothing, empty
