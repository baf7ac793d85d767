"""From a camera's messages to frames. The node and `replay` both come through here."""
