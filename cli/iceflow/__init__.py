"""The `iceflow` command: it parses arguments and wires the parts together."""
