"""PTX in, SPIR-V or CPU code out. It knows nothing of the driver, nor of when and where it is run."""
