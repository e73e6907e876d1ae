services:
  iceflow:
    build: .
    ports:
      - "${ICEFLOW_PORT:-8765}:8765"
    environment:
      # A container cannot see the host's LAN address. Set this for links that guests can open.
      ICEFLOW_PUBLIC_URL: "${ICEFLOW_PUBLIC_URL:-http://localhost:${ICEFLOW_PORT:-8765}/}"
    volumes:
      - games:/data
    restart: unless-stopped

volumes:
  games:
