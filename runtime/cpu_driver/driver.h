/* Objects and services that the parts of the CPU Level Zero driver share. */
#pragma once

#define EXPORT __attribute__((visibility("default")))
#define ZE_SLOT(table, index, since) EXPORT ze_result_t

#include <cuze/kernel_abi.h>
#include <cuze/level_zero.h>

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition, error)                                                                            \
    do {                                                                                                     \
        if (!(condition))                                                                                    \
            return ZE_RESULT_ERROR_##error;                                                                  \
    } while (0)
#define TRY(call)                                                                                            \
    do {                                                                                                     \
        ze_result_t result_ = (call);                                                                        \
        if (result_ != ZE_RESULT_SUCCESS)                                                                    \
            return result_;                                                                                  \
    } while (0)

/* Every handle starts with a tag, which its destruction clears. */
enum tag {
    DRIVER = 0x5a450001,
    DEVICE,
    CONTEXT,
    QUEUE,
    LIST,
    FENCE,
    POOL,
    EVENT,
    MODULE,
    LOG,
    KERNEL,
    PHYSICAL
};
#define REQUIRE_HANDLE(handle, kind) REQUIRE((handle) && (handle)->tag == (kind), INVALID_NULL_HANDLE)
#define REQUIRE_STRUCT(pointer, type)                                                                        \
    do {                                                                                                     \
        REQUIRE(pointer, INVALID_NULL_POINTER);                                                              \
        REQUIRE((pointer)->stype == ZE_STRUCTURE_TYPE_##type, INVALID_ARGUMENT);                             \
    } while (0)

enum { PAGE = 4096, MAX_GROUP_SIZE = 1024, MAX_SHARED = 164 << 10, RESIDENT_GROUPS_PER_THREAD = 32 };

static inline size_t round_up(size_t size, size_t unit) {
    return (size + unit - 1) / unit * unit;
}

static inline size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

/* settings.c: the limits that the device presents. GPU families exist to test the runtime's handling of them.
 */
typedef struct {
    const char *name;
    uint32_t type, api_version, shared_size, argument_size, timestamp_bits;
    uint64_t max_allocation;
    bool fp64, exact_division, discrete;
} profile;

typedef struct {
    const profile *profile;
    uint32_t threads, devices;
    uint64_t memory;
    bool spirv;
    const char *opencl_library;
} settings;

const settings *driver_settings(void);
uint32_t api_version(void);
void note_loader_version(uint32_t version);

/* device.c */
struct _ze_device_handle_t {
    enum tag tag;
    uint32_t ordinal;
};

struct _ze_context_handle_t {
    enum tag tag;
    atomic_uint children;
};

const void *find_extension(const void *chain, ze_structure_type_t type);
void *new_child(ze_context_handle_t context, enum tag tag, size_t size);
void free_child(ze_context_handle_t context, void *child);

/* timeline.c: a counter that threads wait on. A point is a value of one. */
typedef struct timeline timeline;
typedef struct {
    timeline *line;
    uint64_t value;
} point;

uint64_t now(void);
timeline *timeline_create(void);
void timeline_set(timeline *line, uint64_t value);
point point_hold(point source);
void point_drop(point held);
bool point_reached(point target);
ze_result_t point_wait(point target, uint64_t timeout);

/* interrupt.c */
ze_result_t wait_unless_interrupted(point target, uint64_t timeout);

/* event.c */
struct _ze_event_handle_t {
    enum tag tag;
    ze_context_handle_t context;
    ze_event_pool_handle_t pool;
    uint32_t index;
    bool counter_based;
    atomic_uint users; /* commands that still refer to an ordinary event */
    point done;
};

point event_hold_point(ze_event_handle_t event);
void event_follow(ze_event_handle_t event, point target);

/* pool.c: work that any number of threads share. `run` returns when nothing is left to claim. */
typedef struct job {
    void (*run)(struct job *job, bool once);
    struct job *next;
    uint32_t wanted;
    atomic_uint helpers;
} job;

bool start_thread(void *(*run)(void *), void *argument);
void pool_run(job *work, size_t parts);
bool pool_recruit(job *work);

/* heap.c */
void *heap_allocate(size_t size, size_t alignment);
void heap_free(void *address, size_t size, size_t alignment);

/* memory.c: on a discrete device, the host cannot touch device memory between commands. */
void expose_device_memory(bool exposed);

/* regions.c */
extern atomic_bool memory_is_watched;
void note_transfer(const char *destination, const char *source, size_t size);

/* module.c, native.c, opencl.c */
typedef struct {
    const cuze_image_header *header;
    const char *name;
    void (*entry)(const cuze_block *block, cuze_warp *warp);
} native_code;

typedef struct {
    const native_code *native;
    void *opencl_kernel;
    atomic_uint *users;
    uint32_t groups[3], group_size, shared_size, argument_size;
    bool cooperative;
    const void *arguments;
} launch;

ze_result_t kernel_prepare(ze_kernel_handle_t kernel, const ze_group_count_t *groups, launch *prepared);
const char *native_load(const uint8_t *image, size_t size, native_code *code);
void native_unload(native_code *code);
void native_run(const launch *work);

const char *opencl_start(void);
void *opencl_build(const ze_module_desc_t *desc, char **log);
void opencl_binary(void *program, size_t *size, uint8_t *binary);
void *opencl_kernel(void *program, const char *name);
bool opencl_run(const launch *work);
void opencl_release(void *program, void *kernel);

/* command.c */
typedef struct {
    char *destination;
    const char *source;
    size_t width, height, depth, destination_pitch, destination_slice, source_pitch, source_slice;
} copy;

typedef struct {
    char *destination;
    size_t size, pattern_size;
    char pattern[16];
} fill;

typedef struct {
    point target;
    ze_event_handle_t ordinary;
} dependency;

typedef struct command {
    struct command *next;
    enum { BARRIER, COPY, FILL, TIMESTAMP, LAUNCH, CALL, RUN_LIST } kind;
    union {
        copy copy;
        fill fill;
        uint64_t *timestamp;
        launch launch;
        struct {
            ze_host_function_callback_t function;
            void *data;
        } call;
        struct {
            struct command *first;
            atomic_uint *users;
        } list;
    };
    ze_event_handle_t signal;
    timeline *fence;
    uint32_t wait_count;
    dependency *waits;
} command;

command *command_create(int kind, uint32_t wait_count, size_t payload, void **storage);
bool command_is_instant(const command *work);
void command_run(const command *work);
void command_finish(command *work);
extern atomic_bool device_lost;

/* queue.c: runs commands in order, on a thread that lives while there is work. */
typedef struct queue queue;
queue *queue_create(void);
ze_result_t queue_submit(queue *self, command *work);
point queue_end(queue *self);
bool queue_destroy(queue *self);

/* command_list.c */
struct _ze_command_list_handle_t {
    enum tag tag;
    ze_context_handle_t context;
    queue *immediate;
    bool in_order, synchronous, closed;
    atomic_bool appending;
    atomic_uint users;
    command *first, **last;
};

ze_result_t check_queue_desc(const ze_command_queue_desc_t *desc);
ze_result_t check_executable(ze_context_handle_t context, uint32_t count, ze_command_list_handle_t *lists);
