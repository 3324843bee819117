"""Looking after a site: preparing it, backups, pruning and the first administrator."""
