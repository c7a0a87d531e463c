"""What the build generates from the API headers. The stubs here stand in for it when types are checked."""
