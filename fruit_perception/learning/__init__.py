"""Networks, labels, training, evaluation and export. Importing it loads no torch."""
