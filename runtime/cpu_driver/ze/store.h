/* One file for all the memory that is mapped twice or by other processes, so that it takes one descriptor. */
#pragma once

#include <cuze/descriptors.h>
#include <stddef.h>

/* A part of the file. All zeros is none. */
typedef struct {
    ino_t inode;
    size_t offset, size;
} extent;

/* It starts on a huge page's boundary, and reads as zeros. Gives none if there is no room or no descriptor.
 */
extent store_take(size_t size);
void store_release(const extent *part);
/* It is -1 if the program has closed the file. What is mapped from it lives on. */
int store_file(const extent *part);

/* Memory in a file of its own. Gives none on failure. */
cuze_descriptor memory_file(const char *name, size_t size);
