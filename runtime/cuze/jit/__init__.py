"""When and where to compile: the cache and the worker process."""
