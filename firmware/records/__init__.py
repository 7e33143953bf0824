"""All that is stored: the store, saved games, score sheets, rule sets, statistics and backups. No screens."""
