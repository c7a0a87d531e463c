/* What is inside a CUtensorMap. The driver API writes it, and kernels read and change it. The build generates
 * Python's side from this. */
#pragma once

#include <stdint.h>

enum {
    CUZE_MAP_ALIGNMENT = 64,
    CUZE_MAP_AXES = 5,
    CUZE_MAP_PIXEL_AXES = 3,       /* of an image: all but the channels and the batch */
    CUZE_MAP_LEAST_IMAGE_RANK = 3, /* for im2col, and for an interleave */
    CUZE_MAP_CORNER_BITS = 16,     /* which the axes of an image share, for a corner as for offsets */
    CUZE_MAP_LARGEST_STEP = 8,
    CUZE_MAP_MOST_PIXELS = 1024,
    CUZE_COPY_CHUNK = 16, /* the unit of bulk and tensor copies, in bytes */
};

typedef enum { CUZE_MAP_TILED, CUZE_MAP_IM2COL, CUZE_MAP_IM2COL_WIDE } cuze_map_kind;

/* These and the next three have the numbers of tensormap.replace. */
typedef enum {
    CUZE_MAP_U8,
    CUZE_MAP_U16,
    CUZE_MAP_U32,
    CUZE_MAP_S32,
    CUZE_MAP_U64,
    CUZE_MAP_S64,
    CUZE_MAP_F16,
    CUZE_MAP_F32,
    CUZE_MAP_F32_FTZ,
    CUZE_MAP_F64,
    CUZE_MAP_BF16,
    CUZE_MAP_TF32, /* a map has this and the next as their plain types, with `rounds_to_tf32` */
    CUZE_MAP_TF32_FTZ,
    CUZE_MAP_B4,
    CUZE_MAP_B4_PADDED,
    CUZE_MAP_B6_PADDED,
} cuze_map_element;

typedef enum { CUZE_INTERLEAVE_NONE, CUZE_INTERLEAVE_16, CUZE_INTERLEAVE_32 } cuze_map_interleave;

typedef enum {
    CUZE_SWIZZLE_NONE,
    CUZE_SWIZZLE_32,
    CUZE_SWIZZLE_64,
    CUZE_SWIZZLE_128,
    CUZE_SWIZZLE_96,
} cuze_map_swizzle;

typedef enum { CUZE_ATOM_16, CUZE_ATOM_32, CUZE_ATOM_32_FLIPPED, CUZE_ATOM_64 } cuze_map_atom;

/* Programs build maps from zeros with tensormap.replace, so zero is the plainest value of each field. Counts
 * are kept less one, as their last index. */
typedef struct {
    uint64_t address;
    uint32_t ignored; /* CUTLASS and Triton clear a bit here, against a fault of some of NVIDIA's drivers */
    uint8_t kind, last_axis, element, interleave;
    uint64_t strides[CUZE_MAP_AXES]; /* in bytes, from the second axis on; PTX can name one too many */
    uint32_t last_in_tensor[CUZE_MAP_AXES];
    uint8_t last_in_box[CUZE_MAP_AXES];
    uint8_t last_in_step[CUZE_MAP_AXES];
    uint16_t last_pixel;
    uint16_t lower_corner[CUZE_MAP_PIXEL_AXES], upper_corner[CUZE_MAP_PIXEL_AXES]; /* signed */
    uint8_t swizzle, atom, fills_with_nan;
    uint8_t rounds_to_tf32;
    uint8_t padding[24];
} cuze_tensor_map;
