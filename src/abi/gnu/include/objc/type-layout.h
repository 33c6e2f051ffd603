/* The sizes, alignments and parts of type encodings. Part of <objc/runtime.h>.
   A malformed encoding ends the program with a message. So does one whose size cannot be known, on GCC's
   ABI; on GNUstep's its size is 0. */
#ifndef SELKIE_OBJC_TYPE_LAYOUT_H
#define SELKIE_OBJC_TYPE_LAYOUT_H

#include <objc/objc.h>

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* The flags that objc_get_type_qualifiers combines. */
#define _F_CONST 0x01
#define _F_IN 0x01
#define _F_OUT 0x02
#define _F_INOUT 0x03
#define _F_BYCOPY 0x04
#define _F_BYREF 0x08
#define _F_ONEWAY 0x10
#define _F_GCINVISIBLE 0x20

/* Sizes are ints on GCC's runtime. */
#ifndef _OBJC_TYPE_SIZE
#define _OBJC_TYPE_SIZE int
#endif

/* These read the first type in `type`, after any quoted field name. */
_OBJC_TYPE_SIZE objc_sizeof_type(const char *type);
_OBJC_TYPE_SIZE objc_alignof_type(const char *type);
/** The size, rounded up to the alignment. */
_OBJC_TYPE_SIZE objc_aligned_size(const char *type);
/** The size, rounded up to that of a pointer. */
_OBJC_TYPE_SIZE objc_promoted_size(const char *type);

/** The _F_ flags of the qualifiers at the start of `type`. */
unsigned objc_get_type_qualifiers(const char *type);
const char *objc_skip_type_qualifiers(const char *type);
/** Skips a field name, qualifiers and one type. */
const char *objc_skip_typespec(const char *type);
/** Skips the number that follows a type in a method's encoding. */
const char *objc_skip_offset(const char *type);
/** Skips a type and its number. */
const char *objc_skip_argspec(const char *type);

/** A walk over the fields of a struct or union. Its members are private. */
struct objc_struct_layout {
    const char *original_type;
    const char *type;
    const char *prev_type;
    unsigned int record_size;
    unsigned int record_align;
};

/** Starts a walk. */
void objc_layout_structure(const char *type, struct objc_struct_layout *layout);
/** Steps to the next field. Returns NO after the last. */
BOOL objc_layout_structure_next_member(struct objc_struct_layout *layout);
/** Gives the field's offset, the strictest alignment so far, and the field's type. Each may be NULL. */
void objc_layout_structure_get_info(struct objc_struct_layout *layout, unsigned int *offset,
                                    unsigned int *align, const char **type);
/** After the last field, gives the size and alignment of the whole. Each may be NULL. */
void objc_layout_finish_structure(struct objc_struct_layout *layout, unsigned int *size, unsigned int *align);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif

#endif
