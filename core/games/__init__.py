"""The built-in rulesets, one folder each."""
