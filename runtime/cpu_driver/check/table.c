/* The checker's functions for the runtime. */
#include "base/export.h"
#include "check/findings.h"
#include "check/operands.h"
#include "check/regions.h"

EXPORT const cuze_checker_table cuze_checker = {
    .add = region_add,
    .close_from = region_close_from,
    .mark_written = region_mark_written,
    .check_operand = check_operand,
    .take_finding = take_finding,
};
