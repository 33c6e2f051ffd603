// The functions on type encodings agree with the compiler.
// flavours: gcc
#include "gcc_check.h"

struct mixed {
    char tag;
    double value;
    short counts[3];
    struct {
        char a;
        int b;
    } inner;
    id object;
};

struct bits {
    char lead;
    unsigned low : 3, high : 20;
    short tail;
};

union either {
    char text[9];
    long number;
};

#define CHECK_TYPE(...)                                                                                      \
    do {                                                                                                     \
        CHECK_EQ(objc_sizeof_type(@encode(__VA_ARGS__)), sizeof(__VA_ARGS__));                               \
        CHECK_EQ(objc_alignof_type(@encode(__VA_ARGS__)), __alignof__(__VA_ARGS__));                         \
        CHECK_STR(objc_skip_typespec(@encode(__VA_ARGS__)), "");                                             \
    } while (0)

static void test_sizes(void) {
    CHECK_TYPE(BOOL);
    CHECK_TYPE(long);
    CHECK_TYPE(long double);
    CHECK_TYPE(_Complex float);
    CHECK_TYPE(char *);
    CHECK_TYPE(struct mixed *);
    CHECK_TYPE(short[5][3]);
    CHECK_TYPE(struct mixed);
    CHECK_TYPE(struct bits);
    CHECK_TYPE(union either);
    CHECK_EQ(objc_sizeof_type("![16,16f]"), 16);
    CHECK_EQ(objc_sizeof_type("\"field\"l"), sizeof(long));
    CHECK_EQ(objc_promoted_size("[9c]"), 16);
    CHECK_EQ(objc_aligned_size("[3s]"), 6);
    CHECK_DIES("type", objc_sizeof_type("~"));
}

static void test_skipping(void) {
    CHECK_EQ(objc_get_type_qualifiers("Vv"), _F_ONEWAY);
    CHECK_EQ(objc_get_type_qualifiers("rOo@"), _F_CONST | _F_BYCOPY | _F_OUT);
    CHECK_STR(objc_skip_type_qualifiers("rN^i"), "^i");
    CHECK_STR(objc_skip_typespec("@\"Name\"i"), "i");
    CHECK_STR(objc_skip_offset("+16@"), "@");
    CHECK_STR(objc_skip_argspec("r{point=dd}24@0:8"), "@0:8");
}

static void test_walking_a_struct(void) {
    struct objc_struct_layout layout;
    objc_layout_structure(@encode(struct mixed), &layout);
    unsigned offset, size, alignment;
    for (const char *type; objc_layout_structure_next_member(&layout);) {
        objc_layout_structure_get_info(&layout, &offset, &alignment, &type);
        note("%c@%u/%u", *type == 'C' ? 'c' : *type, offset, alignment); // char is unsigned on arm64
    }
    CHECK_LOG("c@0/1 d@8/8 [@16/8 {@24/8 @@32/8");
    objc_layout_finish_structure(&layout, &size, &alignment);
    CHECK(size == sizeof(struct mixed) && alignment == 8);
}

static void test_allocation(void) {
    char *block = objc_realloc(objc_calloc(4, 8), 64);
    CHECK_EQ(block[31], 0);
    objc_free(block);
    free(objc_malloc(1));
    free(objc_atomic_malloc(1));
}

int main(void) {
    test_sizes();
    test_skipping();
    test_walking_a_struct();
    test_allocation();
}
