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
    volumes:
      - games:/data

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
