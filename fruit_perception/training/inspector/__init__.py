"""The recipe for the crop network: `python -m fruit_perception.training.inspector`."""
