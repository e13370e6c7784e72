# Stepmark on PostgreSQL behind HTTPS. Put STEPMARK_DOMAIN and POSTGRES_PASSWORD in .env beside this file.
name: stepmark

x-stepmark: &stepmark
  build: ..
  init: true
  restart: unless-stopped
  stop_grace_period: 20s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment:
    STEPMARK_URL: https://${STEPMARK_DOMAIN:?Set STEPMARK_DOMAIN in .env}
    DATABASE_URL: postgresql://stepmark@database/stepmark
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
  env_file: .env
  volumes: ["data:/data"]
  depends_on:
    database: {condition: service_healthy}

services:
  web:
    <<: *stepmark
    command: [serve, --only, web, --host, 0.0.0.0]
  worker:
    <<: *stepmark
    command: [serve, --only, worker]
    healthcheck: {disable: true}
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: stepmark
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, stepmark]
      interval: 5s
      retries: 20
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      STEPMARK_DOMAIN: ${STEPMARK_DOMAIN}
      STEPMARK_SERVERS: web:8000
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]

volumes:
  data:
  database:
  certificates:
