"""Characters from a spreadsheet or YAML, and back."""
