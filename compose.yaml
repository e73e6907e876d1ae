# See docs/hosting.md. Settings go in the file .env, which every `docker compose` command reads.
services:
  iceflow:
    build: .
    init: true
    restart: unless-stopped
    # A stop renews the day's copy, which takes a while if the database is large.
    stop_grace_period: 2m
    # The server's name, until it is given another.
    hostname: Ice-Flow
    ports:
      # IPv4 only: Docker would relay IPv6 itself, and a stranger would seem to be on the LAN.
      - "0.0.0.0:${ICEFLOW_PORT:-8765}:8765"
    environment:
      # A container cannot see its machine's address on the LAN.
      ICEFLOW_PUBLIC_URL: "${ICEFLOW_PUBLIC_URL:?put the address that guests open in the file .env, as in ICEFLOW_PUBLIC_URL=http://192.168.1.5:8765/}"
      # The server keeps these two, so one that is left out changes nothing.
      ICEFLOW_NAME: "${ICEFLOW_NAME:-}"
      ICEFLOW_PASSWORD: "${ICEFLOW_PASSWORD:-}"
      # The day's puzzle, the months and the daily copies go by it. Unset, it is this machine's.
      TZ:
    volumes:
      - games:/data
      - /etc/localtime:/etc/localtime:ro

  # Bots play one match after another. Watch at /?tv.
  demo:
    profiles: [demo]
    build: .
    init: true
    restart: unless-stopped
    command: [bot, iceflow, --new, "4", --against, normal, --name, Arctic fox]
    environment:
      ICEFLOW_PASSWORD: "${ICEFLOW_PASSWORD:-}"
    healthcheck:
      disable: true
    depends_on:
      iceflow:
        condition: service_healthy

volumes:
  games:
