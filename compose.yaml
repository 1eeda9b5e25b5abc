# Both shared stores, for trying them on one machine. See docs/many-machines.md.
name: caselog

services:
  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: caselog
      POSTGRES_PASSWORD: ${PGPASSWORD:?Set PGPASSWORD to a password of your choice}
    ports:
      - "127.0.0.1:5432:5432"
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "caselog"]
      interval: 2s
      retries: 30

  # It takes no password, so keep its port on loopback.
  eventstoredb:
    image: eventstore/eventstore:24.10
    environment:
      EVENTSTORE_INSECURE: "true"
    ports:
      - "127.0.0.1:2113:2113"
    volumes:
      - eventstoredb:/var/lib/eventstore

volumes:
  postgres:
  eventstoredb:
