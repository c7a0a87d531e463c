/* The accesses that other threads must see whole. */
#pragma once

#include "interpret/frame.h"

lane_step step_atomic, step_swap_pair, step_load_whole, step_store_whole;
