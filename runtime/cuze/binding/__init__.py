"""Between a library's C stubs and its entry points: words in, typed objects out; exceptions in, statuses out."""
