"""The sentences behind a word, a phrase or a pair."""
