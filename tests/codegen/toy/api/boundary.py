from cuze.binding.library import Library


class Boundary(Library):
    """The defaults serve."""
