"""Icons, translations and the style sheet."""
