"""Arrays, and the texture and surface objects over them."""
