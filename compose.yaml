# Two instances over PostgreSQL, behind HTTPS and HTTP/2.
# docs/operators.md says what .env needs.
name: fourteen

x-app: &app
  build: .
  init: true
  restart: unless-stopped
  # Fourteen gives itself 10 seconds to stop.
  stop_grace_period: 15s
  env_file: .env
  environment:
    APP_URL: ${APP_URL:?Set APP_URL in .env to the address that people use}
    AUTH_SECRET: ${AUTH_SECRET:?Set AUTH_SECRET in .env}
    DATABASE_URL: postgresql://fourteen:${POSTGRES_PASSWORD}@database:5432/fourteen
    PORT: 3000
    TRUSTED_PROXIES: 1
  depends_on:
    database:
      condition: service_healthy

services:
  app-1: *app
  app-2: *app

  database:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: fourteen
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that first sets up the database listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=fourteen]
      interval: 5s
      retries: 12

  proxy:
    image: caddy:2.11
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
    environment:
      APP_URL: ${APP_URL}
      INSTANCES: app-1:3000 app-2:3000
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      - app-1
      - app-2

volumes:
  certificates:
  database:
