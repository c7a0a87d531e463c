/* routines.c is built once for each level of x86-64, with ROUTINES set to one of these names. */
#pragma once

#include <cuze/tuned.h>

typedef void tuned_routine(const cuze_tuned *call, void *slots, const char *shared);

/* By their cuze_tuned_action. */
typedef struct {
    tuned_routine *exact[CUZE_TUNED_ACTIONS], *fast[CUZE_TUNED_ACTIONS];
} tuned_routines;

extern const tuned_routines routines_v2, routines_v3, routines_v4, routines_vnni;
