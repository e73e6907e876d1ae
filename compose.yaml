# See docs/hosting.md.
services:
  iceflow:
    build: .
    init: true
    restart: unless-stopped
    ports:
      - "${ICEFLOW_PORT:-8765}:8765"
    environment:
      # A container cannot see the host's LAN address. Set this for links that guests can open.
      ICEFLOW_PUBLIC_URL: "${ICEFLOW_PUBLIC_URL:-http://localhost:${ICEFLOW_PORT:-8765}/}"
      ICEFLOW_NAME: "${ICEFLOW_NAME:-Ice Flow}"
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
