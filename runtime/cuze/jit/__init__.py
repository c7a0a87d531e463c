"""When and where to compile: the cache, the worker processes and the tiers."""
