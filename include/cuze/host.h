/* Services of the host process, for Python. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

uintptr_t cuze_host_open(const char *path);
uintptr_t cuze_host_loaded(const char *soname);
uintptr_t cuze_host_symbol(uintptr_t library, const char *name);
const char *cuze_host_error(void);

/* The path of the program or library that is loaded at an address, or null. */
const char *cuze_host_file_at(uintptr_t address);

/* See pytorch.h. */
bool cuze_host_has_pytorch(void);

/* Copies from an address that may be bad. Returns how many bytes could be read. */
size_t cuze_host_peek(uintptr_t address, char *copy, size_t size);

/* Whether the process may read a range, or also write it, and whether the range is at least not free. Where a
 * sandbox forbids the question, the answer is yes. */
bool cuze_host_can_use(uintptr_t address, size_t size, bool writes);
bool cuze_host_has_reserved(uintptr_t address, size_t size);

/* Writes through the host's own stdout buffer, so that device and host output stay in order. */
void cuze_host_print(const char *text, size_t size);

/* Starts a command as an orphan in a session of its own, with these as its first descriptors. Returns an
 * error number. */
int cuze_host_spawn(char **command, char **environment, const int *descriptors, int count);

/* Whether orphans come back to this process as its children. */
bool cuze_host_adopts_orphans(void);

/* What CUZE_CPU_LEVEL=host comes to. valgrind runs fewer instructions than the compiler's process sees. */
const char *cuze_host_level(void);

/* The highest N for which this process can run code for x86-64-vN. */
int cuze_host_reached_level(void);
