"""The torch networks. The pipeline runs their exports, and imports nothing from here on a CPU."""
