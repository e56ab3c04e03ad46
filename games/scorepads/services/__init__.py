"""Every write to a scorepad: `change` commits, `rounds` and `actions` write on its paper."""
