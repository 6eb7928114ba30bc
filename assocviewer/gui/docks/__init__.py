"""The word list and the concordance, which stand beside every pane."""
