"""The part of NVML that programs use to find a GPU. Defining a function under its name in nvml.h implements it."""
