"""The cu* entry points. Defining a function here, under its name in cuda.h, implements it."""
