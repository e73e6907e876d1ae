"""The authoritative server. `docs/architecture.md` describes its layers."""
