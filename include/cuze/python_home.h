/* Where the private Python's files are. */
#pragma once

enum { CUZE_PATH_SIZE = 4096 };

typedef struct {
    char home[CUZE_PATH_SIZE];
    char libpython[CUZE_PATH_SIZE];
    char executable[CUZE_PATH_SIZE];
    char site_packages[CUZE_PATH_SIZE];
} cuze_python_paths;

/* For the package that has this lib folder. Returns why there is no such Python, or null. */
const char *cuze_find_python(const char *libraries, cuze_python_paths *found);
