"""Playtests, run outside the web process and cached job by job."""
