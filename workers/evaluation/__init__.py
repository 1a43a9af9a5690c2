"""Measures of finished texts. Each returns NaN where there is nothing to measure."""
