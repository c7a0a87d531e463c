"""NCCL, for the processes and devices of one machine."""
