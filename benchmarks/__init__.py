"""What `docs/benchmarks.md` reports, measured again. Everything runs on loopback."""
