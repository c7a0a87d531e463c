"""The CUDA driver API. Defining a function under its name in cuda.h implements it."""
