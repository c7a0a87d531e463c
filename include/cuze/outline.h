/* Finds the bodies of PTX functions that can be left unread until they are used. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Goes on from `*end`, which is 0 or the end of a body, to the next body that has its opening brace on a line
 * of its own, and declares nothing that outlives it. Gives the range between its braces, and how many lines
 * end there. False at the end of the text, and at whatever only the full reader can follow. */
bool cuze_next_plain_body(const char *text, size_t size, size_t *start, size_t *end, size_t *lines);
