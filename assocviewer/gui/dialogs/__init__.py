"""One dialog to a file."""
