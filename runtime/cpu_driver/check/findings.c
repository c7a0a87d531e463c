/* Keeps what the checker finds until the runtime takes it. */
#include "check/findings.h"

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

enum { MOST_FINDINGS = 1024 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static cuze_finding findings[MOST_FINDINGS];
static atomic_size_t count;

static bool repeats(const cuze_finding *a, const cuze_finding *b) {
    return a->deed.site == b->deed.site && a->other.site == b->other.site && a->problem == b->problem &&
           a->kernel == b->kernel && a->service == b->service;
}

/* A full table gives up its last entry, since the finding that ends a grid matters most. */
void add_finding(const cuze_finding *found) {
    pthread_mutex_lock(&lock);
    size_t index = 0;
    while (index < count && !repeats(findings + index, found))
        index++;
    if (index == count) {
        if (count < MOST_FINDINGS)
            count++;
        index = count - 1;
        findings[index] = *found;
    }
    findings[index].count++;
    pthread_mutex_unlock(&lock);
}

int take_finding(cuze_finding *found) {
    pthread_mutex_lock(&lock);
    bool any = count;
    if (any) {
        *found = findings[0];
        memmove(findings, findings + 1, --count * sizeof *findings);
    }
    pthread_mutex_unlock(&lock);
    return any;
}

cuze_finding finding_for(const event *seen, uint32_t lane, cuze_problem problem) {
    const cuze_launch_header *header = seen->checker->header;
    cuze_finding found = {
        .problem = problem,
        .kernel = header->kernel_number,
        .service = header->service,
        .deed = {.site = seen->site, .thread = seen->first_thread + lane, .action = seen->action},
        .address = seen->addresses[lane],
        .size = seen->size,
    };
    const cuze_block *block = seen->block->block;
    memcpy(found.block, block->id, sizeof found.block);
    memcpy(found.other_block, block->id, sizeof found.other_block);
    memcpy(found.owner, block->id, sizeof found.owner);
    memcpy(found.shape, block->shape, sizeof found.shape);
    return found;
}

cuze_finding finding_in_shared(const event *seen, uint32_t lane, cuze_problem problem,
                               const block_state *owner, uint64_t offset) {
    cuze_finding found = finding_for(seen, lane, problem);
    found.space = CUZE_SHARED;
    found.address = offset;
    found.nearest.size = seen->checker->shared_size;
    memcpy(found.owner, owner->block->id, sizeof found.owner);
    return found;
}

void name_other(cuze_finding *found, const checker *self, uint32_t thread, uint32_t site,
                cuze_action action) {
    found->other = (cuze_deed){.site = site, .thread = thread % MAX_GROUP_SIZE, .action = action};
    memcpy(found->other_block, self->blocks[thread / MAX_GROUP_SIZE]->block->id, sizeof found->other_block);
}
