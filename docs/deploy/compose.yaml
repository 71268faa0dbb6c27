# The site and its PostgreSQL. Settings go in a file named .env beside this one: see docs/running.md.
name: hanoi-site

services:
  site:
    build:
      context: ../..
      dockerfile: docs/deploy/Dockerfile
    env_file: .env
    environment:
      DATABASE_URL: postgres://hanoi:${POSTGRES_PASSWORD:?Set it in .env}@database/hanoi
    # Only this machine, where nginx gives it https.
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["site:/var/lib/hanoi-site"]
    depends_on:
      database:
        condition: service_healthy
    init: true
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: hanoi
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, since the image's first start runs a temporary server on the socket alone.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=hanoi"]
      interval: 5s
      retries: 12
    restart: unless-stopped

# A known network, so that HANOI_TRUSTED_PROXIES can name the address that nginx arrives from.
networks:
  default:
    ipam:
      config:
        - subnet: 172.30.64.0/24
          gateway: 172.30.64.1

volumes:
  site:
  database:
