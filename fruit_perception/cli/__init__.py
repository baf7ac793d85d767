"""The `fruit-perception` command, one module a subcommand."""
