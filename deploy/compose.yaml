# Put POSTGRES_PASSWORD and any FIRSTFAULT_ settings in deploy/.env, then:
#   docker compose -f deploy/compose.yaml up --build --detach
#   docker compose -f deploy/compose.yaml exec firstfault firstfault token
name: firstfault

services:
  firstfault:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file:
      - path: .env
        required: false
    environment:
      FIRSTFAULT_DATABASE_URL: postgresql://firstfault@postgres/firstfault
      # Apart from the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    ports:
      - ${PUBLISH:-127.0.0.1:8000}:8000
    depends_on:
      postgres:
        condition: service_healthy
    init: true
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    stop_grace_period: 45s
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: firstfault
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the image's first, temporary server does not listen on.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=firstfault"]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  postgres:
