"""Sample corpora and the catalogue of downloadable works."""
