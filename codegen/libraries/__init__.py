"""A record for each library. Its module has the name of the library's folder under api/, and defines `RECORD`."""
