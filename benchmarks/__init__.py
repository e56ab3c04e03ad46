"""Speed, memory and strength, each beside a peer or a baseline. `docs/benchmarks.md` has the figures."""
