"""See what words mean in a corpus."""
