"""The pages that `keywright serve` shows to a browser."""
