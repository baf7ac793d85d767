"""The nodes, their message conversion and the MoveIt client."""
