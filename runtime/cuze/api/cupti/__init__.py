"""CUPTI, whose profiling is declined in a way that lets a profiler go on without it."""
