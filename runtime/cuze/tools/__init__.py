"""The checker and the timeline, which observe the driver through its hooks."""
