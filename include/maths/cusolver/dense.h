/* cuSOLVER's dense solvers. */
#pragma once

#include <maths/cusolver/types.h>
