"""Everything that runs in the browser. Private: see "What stays stable" in docs/architecture.md."""
