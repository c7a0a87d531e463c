/* The contract of `cuze run --check` between checked kernels, the runtime and the CPU driver. */
#pragma once

#include <stdint.h>

/* What a kernel is about to do, and where. */
typedef enum {
    CUZE_READ,
    CUZE_WRITE,
    CUZE_UPDATE, /* an atomic operation */
    CUZE_VOLATILE_READ,
    CUZE_VOLATILE_WRITE,
    CUZE_MALLOC, /* has returned the address; the value is the size */
    CUZE_FREE,
    CUZE_WARP_SYNC, /* the value is the member mask */
    CUZE_FENCE,
    CUZE_ARRIVE, /* the address is the barrier's number, and the value its thread count or 0 */
    CUZE_ARRIVE_ALIGNED,
    CUZE_DEPART,
    CUZE_JOIN, /* has left some barriers behind, so all threads must have passed as many */
    /* An operation starts that ends later. In place of a size it has a cuze_tracker. The value is the number
     * of bytes, with the address of the mbarrier, if any, in its upper half. */
    CUZE_ASYNC_READ,
    CUZE_ASYNC_WRITE,
    CUZE_ASYNC_UPDATE,
    /* These have a cuze_tracker too. */
    CUZE_COMMIT,
    CUZE_AWAIT, /* all but as many groups as the value says */
    /* The address is that of an mbarrier. */
    CUZE_MBARRIER_CHANGE, /* the value says whether that has completed a phase */
    CUZE_MBARRIER_PASS,   /* bit 0 says if it has succeeded; then come 31 bits of arrivals and 32 of bytes,
                             pending */
    CUZE_MBARRIER_TRACK,  /* it now stands for the thread's earlier cp.async too */
    CUZE_CLUSTER_ARRIVE,
    CUZE_CLUSTER_DEPART,
    CUZE_WARPGROUP_ARRIVE,
    CUZE_WARPGROUP_DEPART,
    CUZE_USE_PRODUCT, /* reads a register too soon if the value says so; the address is the wgmma's site */
} cuze_action;

/* What tells that an asynchronous operation has ended. */
typedef enum { CUZE_COPY_GROUP, CUZE_BULK_GROUP, CUZE_PRODUCT_GROUP, CUZE_MBARRIER } cuze_tracker;

typedef enum { CUZE_GLOBAL, CUZE_GENERIC, CUZE_SHARED, CUZE_LOCAL } cuze_space;

/* A kernel tells cuze_check of an action, its space and its size in one word. The action is the low byte. */
enum { CUZE_CHECK_SPACE_SHIFT = 8, CUZE_CHECK_SIZE_SHIFT = 16 };

/* What is the same in each run of an instruction of native code. Lanes come in groups, each of which gives
 * only the address of its first lane. Unless that is one lane, an int32_t follows for each lane of the warp:
 * its distance from there. */
typedef struct {
    uint32_t what, site;
    uint32_t group;
    uint32_t entry_size;
} cuze_form;

/* An access of shared memory in the log. The groups' 32-bit addresses follow, and zeros to a multiple of 8
 * bytes. A CUZE_WARP_SYNC has its member mask there. */
typedef struct {
    const cuze_form *form;
    uint32_t lanes, warp;
} cuze_log_entry;

/* Global memory that is open, and has no unwritten byte. */
typedef struct {
    uint64_t start, length;
} cuze_window;

/* A count of whole-block barriers, which starts higher in each block, and the site of the last. */
typedef struct {
    uint64_t passed, site;
} cuze_arrival;

enum { CUZE_WINDOWS = 1024, CUZE_WINDOW_ALIGNMENT = 32, CUZE_JOINS = 256 };

/* The part of a block's state with which native code settles the common cases itself. */
typedef struct {
    uint64_t shared_size;
    /* There is room for one more entry beyond each end. A write also logs a 32-bit digest for each lane. */
    char *log, *log_end;
    char *digests, *digests_end;
    uint64_t has_updates;       /* whether the log has an atomic operation */
    uint64_t departures;        /* the most barriers that any thread has left */
    cuze_arrival first_arrival; /* at the latest barrier */
    cuze_arrival arrivals[32];  /* of each warp; higher than any count once its lanes have come apart */
    uint64_t joins[CUZE_JOINS]; /* by site: how many barriers the first thread to get there had passed */
    cuze_window windows[CUZE_WINDOWS]; /* by site */
} cuze_watch;

typedef enum {
    CUZE_OUT_OF_BOUNDS,
    CUZE_MISALIGNED,
    CUZE_NULL_POINTER,
    CUZE_HOST_POINTER,
    CUZE_USE_AFTER_FREE,
    CUZE_INVALID_FREE,
    CUZE_UNINITIALISED,
    CUZE_UNINITIALISED_COPY,
    CUZE_RACE,
    CUZE_BARRIER_SKIPPED,
    CUZE_BARRIERS_DIFFER,
    CUZE_CALLER_NOT_A_MEMBER,
    CUZE_MEMBERS_MISSING,
    CUZE_NOT_AWAITED,     /* memory that an asynchronous operation may still be using */
    CUZE_EARLY_PRODUCT,   /* a register that a wgmma may still be writing */
    CUZE_OWNER_EXITED,    /* the shared memory of another block */
    CUZE_OWNER_UNSTARTED, /* the same */
    CUZE_DEADLOCK,        /* the size is the value of a wait that cannot succeed */
} cuze_problem;

/* A range of memory that the program may use, or once could. */
typedef struct {
    uint64_t start, size;
    uint32_t kind; /* the runtime's own number */
    uint32_t is_freed;
} cuze_extent;

/* A site is an instruction's number within its kernel, and a thread its number within its block. */
typedef struct {
    uint32_t site, thread;
    cuze_action action;
} cuze_deed;

typedef struct {
    cuze_problem problem;
    uint32_t kernel;
    uint64_t service, count;
    uint32_t block[3], other_block[3], shape[3];
    cuze_deed deed, other;
    cuze_space space;
    uint64_t address, size;
    uint32_t owner[3]; /* the block whose shared memory that is */
    cuze_extent nearest;
} cuze_finding;

/* What is known of each byte in a range: nothing, whether it was written, or also whether malloc gave it out.
 */
typedef enum { CUZE_PLAIN, CUZE_WATCHED, CUZE_HEAP } cuze_tracking;

/* Rows of bytes that a library's computation is about to use. */
typedef struct {
    uint64_t start, width, pitch, height;
    uint64_t launch_number;
    uint8_t reads, writes, may_be_on_host;
} cuze_operand;

/* The CPU driver exports this as cuze_checker. Ranges are named by their start. */
typedef struct {
    /* Forgets what lay in the range or in the margin behind it. Returns 0 if there is no memory. */
    int (*add)(cuze_extent range, uint64_t margin, cuze_tracking tracking);
    /* Launches from this number on must not use the range. 0 also says that its memory is gone. */
    void (*close_from)(uint64_t start, uint64_t launch_number);
    void (*mark_written)(uint64_t start);
    /* Notes what is written. Returns 0 and a finding if something is wrong. */
    int (*check_operand)(cuze_operand operand, cuze_finding *finding);
    /* Returns 0 if there is none left. Repeats are counted in one finding until it is taken. */
    int (*take_finding)(cuze_finding *finding);
} cuze_checker_table;
