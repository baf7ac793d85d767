"""How the verifier is made. See docs/verifier.md."""
