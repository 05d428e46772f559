"""A GM's own material: scenes written ahead of time, and what a model makes from the campaign for them."""
