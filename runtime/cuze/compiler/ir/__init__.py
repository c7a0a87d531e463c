"""A small typed SSA form, above both back ends."""
