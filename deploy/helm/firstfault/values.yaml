image:
  repository: firstfault  # build deploy/Dockerfile and push it to your own registry
  tag: ""  # default: the chart's appVersion
  pullPolicy: IfNotPresent
  pullSecrets: []

# More than one needs PostgreSQL.
replicas: 1

# Settings that are no secret, without their FIRSTFAULT_, such as PUBLIC_URL.
# The server asks for a token. `PUBLIC: true` opens the page, the API and your cases to everyone.
settings: {}

# A Secret of your own whose keys are whole variable names, such as FIRSTFAULT_ACCESS_TOKEN.
# Without that one, the server makes a token and keeps it in its database.
existingSecret: ""

# The Secret and key that hold the postgresql:// URL. With no name, SQLite on a volume.
postgresql:
  secretName: ""
  secretKey: url

sqlite:
  size: 2Gi
  storageClass: ""

# A ConfigMap of your own cases, one YAML file a key.
casesConfigMap: ""

service:
  type: ClusterIP
  port: 80

ingress:
  host: ""  # none, no Ingress
  className: ""
  tlsSecretName: ""
  annotations: {}  # let bodies of 1 GB through, unbuffered

resources:
  requests:
    cpu: "1"
    memory: 1280Mi
  limits:
    memory: 3Gi

podAnnotations: {}
nodeSelector: {}
tolerations: []
