"""The SPIR-V back end: one work-item for each thread."""
