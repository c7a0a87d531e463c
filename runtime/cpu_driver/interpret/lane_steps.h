/* The steps that work lane by lane, which the build generates from the IR's table of operations. */
#pragma once

#include "interpret/frame.h"

/* For each level of x86-64, by a step's number less CUZE_FIRST_LANE_STEP. */
extern lane_step *const lane_steps_v2[], *const lane_steps_v3[], *const lane_steps_v4[];
