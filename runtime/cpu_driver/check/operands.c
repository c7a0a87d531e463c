/* Checks the operands of the maths libraries' computations. */
#include "check/operands.h"

#include "base/sizes.h"
#include "check/regions.h"

#include <string.h>

static bool refuse(const cuze_operand *operand, uint64_t address, cuze_finding *finding) {
    cuze_extent nearest = nearest_extent(address, operand->launch_number);
    *finding = (cuze_finding){
        .problem = problem_of_stray(address, nearest),
        .deed.action = operand->writes ? CUZE_WRITE : CUZE_READ,
        .address = address,
        .nearest = nearest,
    };
    return false;
}

/* Only the first of an operand's unwritten bytes is reported. */
static void check_states(const cuze_operand *operand, region *owner, uint64_t address, uint64_t size,
                         cuze_finding *finding) {
    if (!owner->bytes || owner->all_written)
        return;
    const uint8_t *states = owner->bytes + (address - owner->extent.start);
    const uint8_t *gap = memchr(states, owner->is_heap ? HEAP_UNWRITTEN : UNWRITTEN, size);
    if (gap && operand->reads && !finding->address)
        *finding = (cuze_finding){
            .problem = CUZE_UNINITIALISED,
            .deed.action = CUZE_READ,
            .address = address + (gap - states),
            .nearest = owner->extent,
        };
    if (gap && operand->writes)
        note_written(owner, (const void *)address, size);
}

/* Mappings that touch are separate regions, so a row may lie in several. */
static bool check_row(const cuze_operand *operand, uint64_t address, cuze_finding *finding) {
    for (uint64_t left = operand->width; left;) {
        region *owner = region_at(address);
        if (!owner || operand->launch_number >= owner->closed_from)
            return refuse(operand, address, finding);
        uint64_t size = smaller(left, owner->extent.start + owner->extent.size - address);
        check_states(operand, owner, address, size, finding);
        address += size;
        left -= size;
    }
    return true;
}

/* The host's allocator may have been given the addresses of what was freed long ago. */
static bool is_on_host(const cuze_operand *operand) {
    const region *owner = region_at(operand->start);
    return operand->may_be_on_host && !(owner && owner->closed_from);
}

int check_operand(cuze_operand operand, cuze_finding *finding) {
    *finding = (cuze_finding){0};
    if (is_on_host(&operand))
        return true;
    for (uint64_t row = 0; row < operand.height; row++)
        if (!check_row(&operand, operand.start + row * operand.pitch, finding))
            return false;
    return !finding->address;
}
