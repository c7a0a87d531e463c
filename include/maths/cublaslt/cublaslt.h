/* cuBLASLt's interface. */
#pragma once

#include <maths/blas.h>
