"""Where the inspector's network's files are."""

from pathlib import Path

NETWORK_FILE = Path(__file__).parents[2] / "weights" / "inspector" / "network.onnx"
WEIGHTS_FILE = NETWORK_FILE.with_name("weights.safetensors")
