"""Records, options, the matcher, the final check, settings and storage."""
