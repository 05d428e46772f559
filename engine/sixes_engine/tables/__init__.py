"""Every number in the rules, as data that a group can override."""
