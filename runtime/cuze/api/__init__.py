"""The entry points, in a folder for each library."""
