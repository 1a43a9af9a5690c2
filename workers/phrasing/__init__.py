"""The ways in which a fact can truthfully be worded, for the prompt model to choose between."""
