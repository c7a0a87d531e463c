/* Checks the operands of the maths libraries' computations. */
#pragma once

#include <cuze/check.h>

/* As in cuze_checker_table. */
int check_operand(cuze_operand operand, cuze_finding *finding);
