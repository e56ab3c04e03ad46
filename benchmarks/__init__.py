"""Speed, memory and strength, beside a peer or baseline. See `docs/benchmarks.md`."""
