"""A small typed SSA form, above all back ends."""
