"""A simulated arm picks a rendered tree. See docs/simulated_harvest.md."""
