"""Everything that runs in the browser. For what is public, see docs/architecture.md."""
