/* cuSOLVER's sparse solvers. */
#pragma once

#include <maths/cusolver/types.h>
