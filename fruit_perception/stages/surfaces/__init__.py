"""What each pixel shows, and the lines in colour that depth has missed."""
