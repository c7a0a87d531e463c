/* Gives huge pages to the memory that is used densely, and to no other. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* An area starts on a huge page's boundary. Without memory for its record, it just keeps small pages. */
void pages_watch(char *start, size_t size, bool is_shared);
/* Takes any range, and forgets the areas that overlap it. */
void pages_forget(const char *start, size_t size);

/* Makes these bytes zero by giving their pages back. Returns false where that would not do it. */
bool pages_blank(char *start, size_t size);

/* All of these bytes are about to be written. */
void pages_expect(const char *start, size_t size);
/* For a thread that has written who knows where, and is about to go on. Most calls only read the clock. */
void pages_review(void);
