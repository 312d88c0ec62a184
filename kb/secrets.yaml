# How secrets appear in logs. tests/reader/test_secrets.py runs every sample and look-alike, and
# tries every name in every layout.
#
# match         An RE2 pattern, in which {part} stands for one of `parts`. The group `secret` is
#               masked as it stands; {value} first loses its quotes and what follows it.
# unless        The rule does not apply if this occurs in what it matched.
# masked_from   The least that the value must look like: prose (the default), word, odd or random.
# counted_from  The same for being sure, which asks the user to rotate it; or `never`.
#               Where a name and a layout both have a threshold, the higher one holds.
# may_be_an_id  The value stays if one of `identifiers` fits.
# samples       <alnum:N>, <hex:N>, <upper:N>, <base64:N> and <password> stand for a made-up secret.
# lookalikes    Text that must stay as it is.

parts:
  stem: (?i:token|key|secret|pass(?:word|wd|phrase|code)?|pwd?|pat|auth|credentials?|creds)
  name: (?P<name>(?:(?i:api|access) )?[\w.-]*{stem}(?:Id|\d+)?(?:[_-][\w-]*)?)
  quote: \\*["'`]
  quoted: >-
    [bfru\[]?(?:"(?:[^"\\\n]|\\.)+"|'(?:[^'\\\n]|\\.)+'|\\+"[^"\n]+"|\\+'[^'\n]+'|`[^`\n]+`)
  bare: >-
    {quote}?[^\s"'`=|│](?:[^\s"'`│]|["'`]\w)*
  value: (?P<value>{quoted}|{bare})
  # Only what holds a digit or a sign, or is long, so that sentences need no closer look.
  unusual_value: >-
    (?P<value>{quoted}|{quote}?(?:[\d!#$%&*+@^][^\s"'`]{4}|[A-Za-z]+[\d!#$%&*+@^]|[A-Za-z]*(?:[a-z][A-Z]|[A-Z]{8}|[_/-]\w*\d))(?:[^\s"'`]|["'`]\w)*)
  # Between two arguments, in a shell's line or in a Python list.
  then: >-
    {quote}?(?:, *|[ \t]+(?:\\\n[ \t]*)?)
  gap: "{then}{quote}?"
  arguments: (?:{then}(?:[^\n|;&]|\\\n)*?)??{gap}
  stdin_login: (?:--password-stdin|--with-token|\b(?:sudo -S|kinit|chpasswd|wandb login)\b)
  rest: "[\\w-]*"
  hash_word: >-
    (?i:(?:\b|_)(?:sha\d*|md5|blake\w*|crc\d*|[ug]uids?|git|head|rev|cache)(?:\b|_)|hash|(?:check|\d)sum|digest|commit|revision|checkout|etag|fingerprint|snapshot|integrity|public.key|ssh-(?:rsa|ed25519)|nistp\d+|symbol)
  id_word: >-
    (?i:(?:\b|_)(?:o?ids?|refs?|tag|run|job|task|pod|node|worker|actor|host|name|image|blob|layer|build|dir|file|trace|span|request|version|branch|container|kernel|experiment|world_info)|uniqueid)|[a-z]I[dD]

# What a name says of its value. The first rule that fits the name's end decides.
names:
  describes-a-secret:
    match: >-
      (?i){stem}[_-](?:\w+[_-])?(?:file|path|dir|name|ref|url|uri|endpoint|type|len|length|size|count|env|var|prefix|policy|mode|method|provider|expir\w+|ttl|timeout|required|enabled|hash|stdin|prompt|helper)s?$
    masked_from: never
    samples: [password_file, HF_TOKEN_PATH, secret_name, token_type, API_KEY_ENV_VAR]
  training-word:
    match: >-
      (?i)(?:^|[_.-])(?:(?:[be]os|pad|unk|sep|cls|mask|eo[dt]|start|end|stop|image|special|per|next|last|first)_?token|(?:cache|sort|public|pub|primary|partition|idempotency|metric|prng|rng|store|host|graph)_?key|(?:for|back)ward_pass|token_ids?)(?:$|[_-])|(?-i:^(?:OLD)?PWD$)
    masked_from: never
    samples: [eos_token, pad_token_id, time_per_token, cache_key, FORWARD_PASS, OLDPWD, public_key]
  password:
    match: >-
      (?i:pass(?:word|wd|phrase|code)|[_.-]pwd|(?:db|user|admin|root|smtp|mail|proxy|ssh|redis|mysql|pg|nfs|smb|ftp|ldap|registry|docker|mongo)[_.-]?(?:pass|pw))(?:\d*|[_-][\w-]+)$|^Pwd$
    unless: (?i)(?:^|[_-])(?:no|use|ask|has|need|needs|require|show)[_-]?pass
    samples: [password, DB_PASSWORD, PGPASSWORD, NFS_PASS, MYSQL_PWD, sslPassphrase, db.passwd, DB_PASSWORD_PROD, SSHPASS]
    lookalikes: [NOPASSWD, use_password]
  credential:
    match: >-
      (?i:secret|credentials?|creds|(?:api|access|secret|private|account|auth|app|license|wandb|ngc|kaggle|openai|comet|client|encryption|signing|subscription|master|storage)[_. -]?key(?:id)?|(?:hf|hub|huggingface|api|access|auth|bearer|refresh|session|security|private|bot|sas|gh|github|gitlab|slack|vault|job)[_. -]?token)(?:\d*|[_-][\w-]+)$
    masked_from: word
    counted_from: odd
    samples: [AWS_SECRET_ACCESS_KEY, AZURE_OPENAI_KEY, HF_TOKEN_WRITE, client_secret, apiKey, x-api-key, API Key, wandb_key, use_auth_token, fs.s3a.secret.key, SECRET_KEY_BASE]
  short-for-password:
    match: (?:^|_)(?:PASS|PW)\d*$
    masked_from: word
    counted_from: odd
    unless: ^PASS$|(?:FIRST|SECOND|LAST|ONE|TWO|SINGLE|MULTI|NUM|TESTS?|COMPILER?|GRAD|POST|PRE)_PASS
    samples: [GRAFANA_PASS, CLUSTER_PW]
    lookalikes: [SECOND_PASS, BYPASS]
  token:
    match: (?i:token)\d*$|(?:^|_)(?:TOKEN|KEY|PAT|AUTH)(?:\d*|_\w+)$|(?i:[_.-]pat|s3[_.-]key)$
    masked_from: odd
    counted_from: random
    samples: [token, S3_KEY, GITHUB_PAT, azure_devops_pat, NEPTUNE_TOKEN_2, mlflowToken]
    lookalikes: [compat, monkey]
  may-be-a-password:
    match: (?:^|[_.-])(?:pass|pwd?)$
    masked_from: odd
    counted_from: random
    samples: [pw, pwd, grafana_pass]
  may-be-a-key:
    match: (?:^|[_.-])(?:[Kk]ey|[Aa]uth|[Tt]oken[_-]\w+|pat|PASS)$|[a-z]Key$
    masked_from: random
    counted_from: never
    may_be_an_id: true
    samples: [key, service_key, auth, token_write]

# How a name and its value are set out.
layouts:
  assignment:
    match: '{name}(?:{quote}?\])?{quote}?(?:: ?[\w\[\]]+ )?[ \t]*(?:=>|[:?]?=)[ \t]*{value}'
    unless: ^[\w.-]+=[ \t]|^[^=]* [Vv]alue=  # an empty value, and then the next word
    samples:
      - export <name>=<value>
      - + <name>=<value> ./train.sh
      - declare -x <name>="<value>"
      - Namespace(lr=0.1, <name>='<value>', seed=1)
      - Config(lr=0.1, <name>=<value>)
      - Server=db;<name>=<value>;Timeout=30
      - --env <name>=<value>,RANK=0
      - "['docker', 'run', '-e', '<name>=<value>', 'image']"
      - <name>                = <value>
      - os.environ["<name>"] = "<value>"
      - '<name>: str = "<value>"'
      - "'<name>' => '<value>'"
    lookalikes:
      - HF_TOKEN= MASTER_ADDR=node12
      - "if password == expected_value:"
  colon:
    match: '{name}(?:{quote}| \[None\])?\**[ \t]*:\**[ \t]*{value}'
    unless: "^[\\w.-]+::"
    masked_from: word
    samples:
      - "<name>: <value>"
      - '{"<name>":"<value>","lr":1}'
      - "[rank0]: {'<name>': b'<value>'}"
      - '"{\"<name>\": \"<value>\"}"'
      - "<name>          : <value>"
      - "**<name>:** `<value>`"
      - '{"<name>": "<value>'
    lookalikes:
      - "Enter password: Permission denied, please try again."
      - "SyntaxError: invalid token: unexpected indent"
      - "at vault::Secret::load_v2"
  several-words:
    match: '(?m)^[ \t]*{name}: +(?P<secret>\w+(?: [^\s#]+)+)$'
    unless: (?i)\b(?:\w*error|denied|fail\w*|not?|invalid|incorrect|try|is|the|str|for)\b|=
    counted_from: never
    samples: ["passphrase: correct horse <alnum:8>"]
    lookalikes: ["Password: Permission denied"]
  columns:
    match: '{name}{quote}?(?:[ \t]*\.{3,}[ \t]*|[ \t]+(?:-+>|→)[ \t]+|[ \t]*\t[ \t]*|  +){value}'
    masked_from: word
    samples:
      - "  <name> ........................ <value>"
      - <name>          <value>
      - "<name>\t<value>"
      - <name> -> <value>
    lookalikes:
      - "  hf_token ........................ None"
      - "Checking password ... done"
      - "NAME   PASSWORD   STATUS   AGE"
  table-cells:
    match: '{name}{quote}?[ \t]*(?:\| |│|┃|</t[dh]>\s*<td>)[ \t]*{value}'
    unless: \|[ ]+(?:head|tail|cut|awk|sed|grep|sort|tr|wc|tee|xargs|base64|docker|jq)$
    masked_from: word
    counted_from: odd
    samples: ["| <name> | <value> |", "│ <name>    │ <value>    │", "<td><name></td><td><value></td>"]
    lookalikes: ["env | grep HF_TOKEN | head -1", "| user | password | status |"]
  pair:
    match: '[(\[]\s*{quote}{name}{quote},\s*(?P<value>{quoted})\s*[)\]]'
    masked_from: word
    counted_from: odd
    samples: ["[('lr', '1'), ('<name>', '<value>')]", 'os.environ.setdefault("<name>", "<value>")']
    lookalikes: ["missing: ['password', 'username']", "('AWS_SECRET_ACCESS_KEY', 'AWS_REGION')"]
  name-and-value:
    match: >-
      {name}{quote}?(?::\s+desc: \w+|[,:])?\s+{quote}?[Vv]alue{quote}?[:=] *{value}
    masked_from: word
    samples:
      - "- name: <name>\n  value: <value>"
      - '{"name": "<name>", "value": "<value>"}'
      - "{'name': '<name>',\n 'value': '<value>'}"
      - <property name="<name>" value="<value>"/>
      - "<name>:\n  desc: null\n  value: <value>"
    lookalikes: ["- name: HF_TOKEN\n  valueFrom:\n    secretKeyRef:\n      name: hf-secret\n      key: token"]
  compact-name-and-value:
    match: '{name}{quote}?,{quote}?[Vv]alue{quote}?[:=]{value}'
    masked_from: word
    samples: ['{"name":"<name>","value":"<value>"}', "EnvVar{Name:<name>,Value:<value>,ValueFrom:nil}"]
  value-and-name:
    match: '\{\s*{quote}[Vv]alue{quote}: *(?P<value>{quoted}),\s*{quote}(?:[Nn]ame|[Kk]ey){quote}: *{quote}{name}{quote}'
    masked_from: word
    samples: ['{"value":"<value>","name":"<name>"}']
  next-line:
    match: '(?m){name}{quote}?(?:: *[|>]?-?| = \(?)\n[ \t]+{value},?$'
    unless: :$
    masked_from: odd
    counted_from: random
    samples: ["<name>: >-\n  <value>"]
  element:
    match: '<{name}>(?P<secret>[^<\n]+)</'
    samples: ["<<name>><value></<name>>"]
  property:
    match: '{name}</name>\s*<value>(?P<secret>[^<\n]+)</'
    samples: ["<name>password</name><value><password></value>"]
  flag:
    match: '(?:^|[\s"''\[])--{name}{then}{value}'
    masked_from: word
    samples:
      - train.py --<name> <value> --lr 1
      - train.py --<name> '<value>'
      - Command '['train.py', '--<name>', '<value>']' returned non-zero exit status 1.
    lookalikes: ["login --password --verbose", "pass the --password option to log in", "[--hf_token HF_TOKEN]"]
  setting-command:
    match: '\b(?:set|setenv|setx|config|ENV|ARG){gap}(?:-\S+ )?{name}{then}{value}'
    masked_from: word
    counted_from: odd
    samples:
      - + aws configure set <name> <value>
      - "['aws', 'configure', 'set', '<name>', '<value>']"
      - ENV <name> <value>
    lookalikes: ["Please set HF_TOKEN before you start", "set HF_TOKEN first."]
  own-words:
    match: '(?i:\b(?:my|our)) (?:\w+ ){0,2}?{name}(?: (?:for|on|to)(?: \S+){1,3}?)? (?:is|was):? {value}'
    unless: ' [a-z]+(?:ed|ing)\W*$'
    counted_from: odd
    samples: ["my <name> is <value>, and the job dies", "Our cluster <name> was <value>."]
    lookalikes: ["my password is correct but the mount fails", "my token is expired", "my password is not accepted"]
  statement:
    match: '(?m){name} is {value}$'
    unless: '[ -][a-z]+(?:ed|ing|ive|ble|ory|ly)\W*$'
    masked_from: word
    counted_from: random
    samples: ["The <name> is <value>."]
    lookalikes: [The password is deprecated., "sudo: a password is required"]
  alone-on-a-line:
    match: '(?m)^[ \t]*{name} {value}$'
    unless: '[ -][a-z]+(?:ed|ing|ure|match)\W*$|:$'
    masked_from: word
    counted_from: random
    samples: [<name> <value>]
    lookalikes: [Password changed., password mismatch]
  sentence:
    match: '{name}{quote}?(?: (?:for|on|of) (?:(?:the|my|our|this) (?:[a-z]+ )??)?\S+)?(?: (?:is|was|to|provided|used|set to|is set to):?)? {unusual_value}'
    unless: ^pass [^i]|^token `
    masked_from: odd
    counted_from: random
    samples: ["the <name> is <value>", "the <name> for the registry is <value>", "logging in with <name> <value> failed", "<name> set to '<value>'"]
    lookalikes:
      - password authentication failed for user "app"
      - The password is case-sensitive.
      - secret "team-key2" not found
      - "[sudo] password for user1:"
      - To maintain current behavior, pass use_reentrant=True, or pass bf16=True.
      - The token `laptop2024` has been saved
      - Embedding with key <hex:32> not found in cache
  comma-separated:
    match: '{name}{quote}?, ?{unusual_value}'
    masked_from: random
    counted_from: never
    samples: ["<name>,<value>"]

# Tokens that say what they are.
formats:
  github:
    match: \b(?P<secret>gh[pousr]_[A-Za-z0-9_]{20,}(?:\.[\w-]{8,}){0,2}{rest}|ghs_\d+_[\w.-]{20,}|github_pat_\w{20,})
    samples: [ghp_<alnum:36>, gho_<alnum:36>, ghs_12345_eyJ<alnum:20>.eyJ<alnum:40>.<alnum:43>, github_pat_<alnum:82>]
  gitlab:
    match: \b(?P<secret>gl(?:pat|ptt|rt|dt|cbt)-[\w.-]{16,})
    samples: [glpat-<alnum:20>]
  model-hubs-and-trackers:
    match: \b(?P<secret>(?:hf|api_org|r8)_[A-Za-z0-9]{30,}|(?:wandb_v1|KGAT)_\w{20,}|local-[0-9a-f]{40}|lsv2_[a-z]{2}_\w{30,}|dapi[0-9a-f]{32}{rest})
    samples: [hf_<alnum:34>, r8_<alnum:37>, wandb_v1_<alnum:60>, local-<hex:40>, KGAT_<hex:32>, lsv2_pt_<hex:32>, dapi<hex:32>]
    lookalikes: [hf_hub_download, hf_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx]
  model-apis:
    match: \b(?P<secret>(?:sk-(?:ant|proj|svcacct|admin|or|lf)|nvapi)-[\w-]{20,}|sk-[A-Za-z0-9]{20,}{rest}|(?:gsk_|xai-|pplx-)[A-Za-z0-9]{30,})
    samples: [sk-proj-<alnum:48>, sk-ant-api03-<alnum:80>, sk-<alnum:48>, nvapi-<alnum:64>, gsk_<alnum:52>, xai-<alnum:80>]
    lookalikes: [sk-learn-compatible-estimator-wrapper]
  clouds:
    match: \b(?P<secret>(?:AKIA|ASIA)[A-Z0-9]{16}|LTAI[A-Za-z0-9]{12,}|AIza[\w-]{30,}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}|do[opr]_v1_[0-9a-f]{40,}|rpa_[A-Za-z0-9]{30,})
    samples: [AKIA<upper:16>, LTAI<alnum:20>, AIza<alnum:35>, ya29.<alnum:60>, GOCSPX-<alnum:28>, dop_v1_<hex:64>, rpa_<alnum:40>]
  registries:
    match: \b(?P<secret>pypi-[\w-]{40,}|npm_[A-Za-z0-9]{30,}|dckr_pat_[\w-]{20,})
    samples: [pypi-<alnum:60>, npm_<alnum:36>, dckr_pat_<alnum:27>]
  slack:
    match: \b(?P<secret>(?:xox[a-z](?:\.xox[a-z])?|xapp)-[\w-]{10,})
    samples: [xoxb-12-34-<alnum:24>, xapp-1-A1-<alnum:32>]
  other-services:
    match: \b(?P<secret>[sr]k_(?:live|test)_[A-Za-z0-9]{16,}|whsec_[A-Za-z0-9]{24,}|hv[sb]\.[\w-]{20,}|tskey-[\w-]{16,}|SG\.[\w-]{16,}\.[\w-]{16,}|glsa_\w{30,})
    samples: [sk_live_<alnum:24>, hvs.<alnum:24>, tskey-auth-<alnum:30>, SG.<alnum:22>.<alnum:43>, glsa_<alnum:41>]
  json-web-token:
    match: \b(?P<secret>eyJ[\w-]{8,}\.eyJ[\w-]{4,}\.{rest})
    samples: [eyJ<alnum:20>.eyJ<alnum:40>.<alnum:43>]
  private-key:
    match: -----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(?P<secret>(?:[^-]|-[^-])+)-----END
    samples:
      - "-----BEGIN RSA PRIVATE KEY-----\n<base64:64>\n<base64:20>\n-----END RSA PRIVATE KEY-----"
      - '"k": "-----BEGIN PRIVATE KEY-----\n<base64:64>\n-----END PRIVATE KEY-----"'
  private-key-cut-off:
    match: -----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----(?P<secret>(?:(?:\s|\\n)+[\w+/=]{16,})+)
    samples: ["-----BEGIN OPENSSH PRIVATE KEY-----\n<base64:70>"]
  authorization-header:
    match: (?i)authorization{quote}?[ \t]*[=:,][ \t]*b?{quote}?(?:bearer|basic|token|api-?key) +{value}
    masked_from: word
    samples: ["Authorization: Bearer <alnum:30>", "{'Authorization': 'Basic <base64:22>=='}"]
    lookalikes: ['{"Authorization": f"Bearer {token}"}']
  bearer:
    match: (?i:\bbearer|authorization{quote}?:) +{value}
    masked_from: random
    samples: [sent Bearer <alnum:30>, "Authorization: <hex:32>"]
  connection-string:  # elsewhere PWD is the working folder
    match: ;[ ]?PWD=(?P<secret>[^\s;/"'][^\s;"']*)
    samples: [Server=db;UID=sa;PWD=<password>;]
    lookalikes: [USER=me;PWD=/Users/Me, export PWD=/Users/Me/Run7x]
  cookie:
    match: (?i)\b(?:set-)?cookie{quote}?:[ ]*{quote}?(?P<secret>[\w-]+=(?:[^\n"']|"\w[^"\s]*"){6,})
    samples: ["Cookie: a=1; session=<alnum:30>", "{'Cookie': 'session=<alnum:30>'}"]
  netrc:
    match: \b(?:machine \S+\s+)login \S+\s+password (?P<secret>\S+)
    samples: [machine api.example login user password <hex:40>]
  docker-and-kaggle-files:
    match: (?:"auth"|"username":[ ]*"[^"]*",\s*"key"):[ ]*"(?P<secret>[\w+/=]{12,})"
    samples: ['"auth": "<base64:30>=="', '{"username":"me","key":"<hex:32>"}']
  user-and-password:
    match: (?:\bauth ?= ?|(?:Basic|Digest)Auth|\.login)\({quoted}, ?(?P<value>{quoted})\)
    samples: ['requests.get(url, auth=("me", "<password>"))']

# Commands that take a secret with no name, as typed, in a list of arguments or under `set -x`.
commands:
  mysql:
    match: \b(?:mysql\w*|mariadb){arguments}-p{value}
    samples: [mysql -u root -p<password> runs, "['mysqldump', '-u', 'me', '-p<password>']", "+ mysql -p'<password>'"]
    lookalikes: [mysql -u root -p runs, "['mysql', '-p', 'runs']", "mysql -e quit; mkdir -pv out"]
  sshpass:
    match: \bsshpass{gap}-p{then}?{value}
    samples: [sshpass -p <password> ssh node1, "['sshpass', '-p', '<password>', 'ssh']", sshpass -p<password> scp a b]
    lookalikes: [sshpass -f secret.txt ssh -p 2222 node1, 'sshpass -p "$PASS" ssh node1']
  login:
    match: \b(?:(?:docker|podman|buildah|skopeo|oras|registry|az|oc){gap}login|twine{gap}upload|mongo(?:sh|dump)?){arguments}-p(?:=|{then}){value}
    samples: [docker login -u me -p <password> registry.example, "['docker', 'login', '-p', '<password>']"]
    lookalikes: [docker login registry.example && docker run -p 8080:80 image]
  other-password-flags:
    match: \b(?:redis-cli{arguments}-a|(?:ipmitool|unzip|zip){arguments}-P|ldap[a-z]+{arguments}-w){then}{value}
    samples: [redis-cli -h db -a <password> ping, ipmitool -U admin -P <password> sel list, unzip -P <password> data.zip]
  user-flag:
    match: \b(?:curl|smbclient|lftp){arguments}(?:-[a-zA-Z]*[uU]|--(?:proxy-)?user=?){then}?{quote}?[^\s:%"']*[:%]{value}
    samples:
      - curl -u me:<password> https://a.example
      - "['curl', '-s', '--user', 'me:<password>', 'https://a.example']"
      - "curl -s \\\n  -u 'me:<password>' https://a.example"
    lookalikes: ['curl -u "$USER:$PASS" https://a.example', curl -u me https://a.example]
  lftp:
    match: \blftp{arguments}-u{gap}[^\s,"']+,{value}
    samples: ["lftp -u me,<password> sftp://data"]
  piped-login:
    match: \b(?:echo|printf){then}(?:(?:-n|["']?%s(?:\\n)?["']?) )?{value} *\|[^\n|]*{stdin_login}
    samples: [echo <password> | docker login -u me --password-stdin, 'echo -n "<password>" | sudo -S ls']
    lookalikes: ['echo "$TOKEN" | docker login --password-stdin']
  piped-into-docker:
    match: \becho {value} *\| *(?:sudo )?(?:docker|podman) login
    samples: [echo <password> | docker login registry.example]
  traced-echo-then-login:
    match: \+ (?:echo|printf) (?:(?:-n|'?%s(?:\\n)?'?) )?{value}\n[^\n]*\+ [^\n]*{stdin_login}
    unless: \+ echo '[^'\n]* |wandb login \S
    samples: ["+ echo <password>\n+ docker login -u me --password-stdin"]
    lookalikes: ["+ echo 'Logging in'\n+ docker login --password-stdin"]
  traced-login-then-echo:
    match: (?m)\+ [^\n]*--password-stdin[^\n]*\n[^\n]*\+ echo (?:-n )?{value}$
    masked_from: odd
    samples: ["+ docker login -u me --password-stdin\n+ echo <password>"]
    lookalikes: ["+ docker login --password-stdin\n+ echo done"]
  wandb:
    match: (?i)\bwandb\b[^\n]*?(?:login|key)[^\n]*?\b(?P<secret>[0-9a-f]{40})\b
    unless: (?i)commit|/[0-9a-f]{40}
    samples: [wandb login <hex:40>, "wandb.login(key='<hex:40>')", "['wandb', 'login', '--relogin', '<hex:40>']"]
  object-store:
    match: \bmc{gap}(?:alias{gap}set|config{gap}host{gap}add)(?:{gap}[^\s"',]+){3}{then}{value}
    samples: [mc alias set store https://s3.example admin <password>]

urls:
  password:
    match: \b[a-z][a-z0-9+]*://[^\s/:"']*:(?P<secret>[^\s"']+?(?:@[^\s/"']*|@[^\s.:"']*)?)@[\w\[]+
    unless: ://[^\s/:]*:\d{2,5}(?:[/?,;]|\\)|@sha256|://\[|://.*://
    samples:
      - postgresql://app:<password>@db.example/runs
      - postgresql://app:p@ss<alnum:6>@db.example/runs
      - postgresql://app:p@ss/<alnum:6>@db:5432/runs
      - postgresql://app:<password>@server/runs
      - s3://id:<alnum:8>/<alnum:8>@bucket/data
      - https_proxy=http://me@site.example:<password>@proxy.example:3128
      - redis://:<password>@cache:6379/0
    lookalikes:
      - http://registry.example:5000/team/image@sha256:0
      - https://oauth2:${TOKEN}@git.example/a.git
      - https://me:****@pypi.example/simple
  proxy-without-scheme:
    match: >-
      (?i)(?:proxy{quote}?[=: ]+| -x ){quote}?[\w.\\-]+:(?P<secret>[^\s"'/][^\s"']*)@\w
    samples: [HTTPS_PROXY=me:<password>@proxy.example:3128]
  token-as-user:
    match: \bhttps?://(?P<secret>[\w-]{20,})(?::[^\s/@]*)?@
    masked_from: random
    samples: [https://<hex:40>@git.example/a.git]
  signed-query:
    match: (?i)(?:[?&]|%26|%3F)(?:sig|signature|x-(?:amz|goog)-(?:signature|credential|security-token)|(?:access_)?token|api_?key|key|code|hmac)(?:=|%3D)(?P<secret>[\w%+/.=~-]{8,})
    masked_from: odd
    samples:
      - https://b.example/o?X-Amz-Signature=<hex:64>&x=1
      - "with url: /c?sv=2024&sig=<alnum:20>%2B<alnum:20>%3D (Caused by"
      - http://localhost:8888/?token=<hex:48>
    lookalikes: ["https://b.example/list?key=checkpoints/latest.pt"]
  # `requests` prints the path apart from the host, so these go by the path.
  webhook:
    match: (?:/(?:services|workflows|triggers)/[TE][A-Z0-9]+/|/api/webhooks/\d+/|/webhookb2/|/bot/v2/hook/|hooks\.slack(?:-gov)?\.com/[a-z]+/|/hooks/|hc-ping\.com/)(?P<secret>[\w/@-]{16,})
    masked_from: random
    samples:
      - https://hooks.slack.com/services/T01/B02/<alnum:24>
      - "Max retries exceeded with url: /services/T01ABC/B02DEF/<alnum:24> (Caused by"
      - "with url: /api/webhooks/1234/<alnum:60>"
      - https://a.webhook.office.com/webhookb2/<hex:32>@<hex:32>/IncomingWebhook/<hex:32>
    lookalikes: [site-packages/mmengine/hooks/checkpoint_hook.py, /etc/enroot/hooks/98-nvidia-container-v2]
  telegram:
    match: /bot(?P<secret>\d{6,}:[\w-]{30,})
    samples: ["with url: /bot123456789:<alnum:35>/sendMessage"]

# Long random values with no name. The group `unnamed` must be random throughout.
unnamed:
  mixed-case:
    match: (?P<unnamed>[\w+/-]*[A-Z][a-z0-9+/]{1,3}[A-Z]+[a-z0-9+/]{1,3}[A-Z][\w+/-]*=*)
    masked_from: random
    counted_from: never
    may_be_an_id: true
    samples: ["+ '[' -z <alnum:32> ']'", "it printed <base64:40> and died", "MY_SETTING=<base64:86>=="]
    lookalikes:
      - Qwen2VLForConditionalGeneration and XLMRobertaForTokenClassification
      - TheBloke/Mixtral-8x7B-Instruct-v0_1-GPTQ-4bit-DeepSeek-R1-MoE-A3B
      - volta_h884gemm_128x128_ldg8_nn_MT128x128x16_MI16x16x1_SN_1LDSB0_APM1_ABV0
  one-case:
    match: (?:^|[\s"'`=:(\[,])(?P<unnamed>[a-z0-9]{32,}|[A-Z0-9]{32,})(?:[\s"'`,;)\]}]|\.\s|\.?$)
    masked_from: random
    counted_from: never
    unless: \b[0-9a-f]{64}\b  # as long as a SHA-256 digest
    may_be_an_id: true
    samples: ["I pasted <hex:40> at the prompt"]
    lookalikes: [wrote <hex:64>]

# Values that are no secret, whatever their name. Each pattern must fit the whole value.
harmless:
  placeholder:
    match: >-
      (?i)\W*|<[^>]*>|<[a-z_-]+|\[[a-z_ ]+\]|\{\{?[\w .\[\]'"]*\}?\}?|%s|%\(\w+\)s|%\w+%|(?:[a-z]{2,4}[_-]){0,2}(?:x{3,}|\w{0,4}(?:\*{3,}|\.{3}|…)\w{0,4})|your[\w -]*|\w+[_-]here|redacted|hidden|masked|dummy|empty|placeholder
    samples: ["***", <HUB_TOKEN>, "[REDACTED]", "{token}", hf_xxxx, hf_ab***cd, YOUR_API_KEY, <|endoftext|>]
  variable:
    match: \$(?:[A-Z_][A-Z0-9_]*|[a-z_]+|\d|[{(].*)
    samples: [$HF_TOKEN, "${TOKEN:-}", $(cat]
    lookalikes: [$ecret12]
  state:
    match: >-
      (?i)none|null|nil|true|false|yes|no|on|off|[01]|n/a|auto|default|(?:un)?(?:set|defined|known|changed|available)|ok(?:ay)?|done|fine|good|right|wrong|(?:in)?(?:correct|valid)|not|missing|required|optional|expired|revoked|rejected|accepted|(?:en|dis)abled|found|loaded|present|failed|error|blank|still|also|now|just|too|being|in|an?|the|same|stored|saved|working|definitely|already|first|again|opaque|(?-i:[A-Z][A-Za-z]*(?:Error|Exception|Denied)|(?:Expired|Invalid)[A-Z][A-Za-z]+)|user(?:name)?|status|value|type|host|port|e?mail
    samples: [None, "True", expired, not]
  measurement:
    match: '[+-]?\d+\.\d+(?:e[+-]?\d+)?(?:[a-zµ%]{0,3}|[KMG]i?B)(?:/\w+)?|\d+(?:[mun]?s|%|[KMG]i?B)(?:/\w+)?|\d{4}-\d\d-\d\d(?:[T ][\d:.+Z-]+)?'
    samples: [12.345ms/tok, 1.5e-05, 120ms, "2024-03-01T10:30:05Z"]
  path:
    match: (?:~|\.\.?|\$\w+)/[\w./@+=-]*|/[a-z_.-]{2,}\d*(?:/[\w./@+=-]*)?|[\w./=-]+\.(?:json|ya?ml|txt|pem|key|pt|pth|bin|py|ckpt|safetensors|tar|gz|parquet|log)(?::\d+)?|[a-z_-]{4,}/[\w./=-]+|[a-z][a-z0-9]*://.*|arn:.*
    samples: [/run/secrets/db, ~/.netrc, runs/7/model.pt, "https://huggingface.co/settings/tokens"]
  flag:
    match: --[a-z][\w-]*(?:=.*)?|-[a-zA-Z]
    samples: [--verbose, -v]
  name-of-a-secret:
    match: (?:[A-Z0-9]+_)+(?:TOKEN|KEY|ID|SECRET|PASSWORD|PASS|USER|USERNAME|REGION|URL)|PASSWORD|TOKEN|SECRET|[a-z.-]+-(?:secrets?|token|creds|credentials)|regcred[\w-]*
    samples: [HF_TOKEN, hf-secret]

# The same, for values without quotes.
code:
  python:
    match: >-
      (?:self|cls|args|opts?|os|config|cfg|conf|settings|kwargs|\w+_args|tokenizer)\.[A-Za-z_].*|[A-Za-z_][A-Za-z_.]+[(\[](?:[a-z_.]*|[a-z_.]*[)\]](?:\..*)?|["'].*)|[a-z_][a-z_.]{2,}[(\[].*|[a-z]+_[a-z_]+\.[a-z_]\w*|(?:[a-z_.]+[_.])?(?:password|passwd|pwd|token|secret|key|credentials?)|\(?[A-Za-z_]\w*\.[\w.]+[(\[].*|(?:[A-Z][a-z]+)+[(\[][A-Za-z_]+(?:[=)\[\]].*)?|[a-z_]+(?:\)[.\[].*|=["'].*)|[a-z_]+\.[A-Za-z]+_[A-Za-z_.]+|NotSet|auth|input|str|bytes|bool|int|string|Optional.*|Union.*|Secret(?:Str)?
    samples: [args.hf_token, getpass(), 'os.environ["A"]', db_password, str, "Opt[str]", token).sha, constants.CLIENT_SECRET]

# What shows a long random value to be a hash or an id. Each pattern sees the text around the
# value, with \x00 on both its sides.
identifiers:
  named-so:
    match: '(?:{hash_word}[^\x00]*|{id_word}(?: is)?[^\w\x00]*)\x00[^\x00]*\x00'
    samples: [commit <hex:40>, "sha256:<hex:64>", "Request ID: <alnum:32>", "+ git rev-parse HEAD\n<hex:40>", "run_id=<hex:32>"]
  named-so-after:
    match: '\x00[^\x00]*\x00(?:  +[\w./]|[^\n]*{hash_word})'
    samples: [<hex:64>  model.safetensors, <hex:40> is not a valid revision]
  part-of-a-path:
    match: '\w[.@]\x00[^\x00]*\x00|\x00(?:[^\x00]*/)?(?:[a-z_-]{4,}\d*|tmp|mnt|var|usr|opt)/[^\x00]*\x00|\x00//|\x00[^\x00]*\x00\.\w'
    samples: [/tmp/ray/<alnum:32>/out, "https://drive.example/d/<alnum:33>", <hex:64>.incomplete, "repo.git@<hex:40>"]
  part-of-a-name:
    match: '\x00[^\x00]*[_-][0-9a-f]{24}[^\x00]*\x00|\x00(?:0x|req_|chatcmpl-)'
    samples: [triton_<hex:32>, req_<alnum:32>]
  mangled-symbol:
    match: '\x00(?:[^\x00]*_)?_Z[A-Z\d][^\x00]*\x00|\x00[^\x00]*(?:St\d+[a-z_]{4}|N\d[a-z]\w+\d[A-Za-z]{4}\w*E)[^\x00]*\x00'
    samples: [_ZN3c104cuda9SetDeviceEiRKSsS2_S4_PKcS6_jb]
