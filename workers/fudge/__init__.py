"""Future discriminators: small networks that say whether a text that begins this way will have an attribute."""
