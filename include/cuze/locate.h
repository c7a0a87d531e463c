/* Finds the package's lib folder, which holds the libraries that start Python. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#pragma GCC visibility push(hidden)

/* For the library that calls this, unless CUZE_HOME names the folder. */
bool cuze_locate_libraries(char *folder, size_t size);

/* For a file of the package or of a bundle, also if it is bind-mounted alone. Its path must be resolved. */
bool cuze_locate_libraries_of(const char *file, char *folder, size_t size);

#pragma GCC visibility pop
