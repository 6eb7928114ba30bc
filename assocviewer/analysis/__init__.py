"""Sources and settings in, results out."""
