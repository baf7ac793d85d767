"""Four published detectors, built by changing layers of stock networks. See docs/papers.md."""
