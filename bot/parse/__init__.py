"""Lines to typed events and facts. `log.parse` is the way in."""
