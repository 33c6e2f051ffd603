// The type encoding parser agrees with the compiler, and refuses malformed text without reading past it.
// flags: -fno-objc-arc -Wno-encode-type
#include "check.h"

#include <selkie/encoding.h>

static struct selkie_type parsed(const char *text) {
    struct selkie_type type;
    if (!selkie_type_parse(text, &type)) check_fail(__FILE__, __LINE__, "%s: %s", text, type.error);
    CHECK_STR(type.end, "");
    return type;
}

static const char *text_of(const char *start, size_t length) {
    static char text[256];
    snprintf(text, sizeof text, "%.*s", (int)length, start);
    return text;
}

// Each field as name:type@offset.bit, with spaces between.
static const char *fields_of(const char *encoding) {
    static char text[256];
    struct selkie_type record = parsed(encoding);
    text[0] = '\0';
    for (struct selkie_fields fields = selkie_fields_begin(&record); selkie_fields_next(&fields);) {
        size_t used = strlen(text);
        snprintf(text + used, sizeof text - used, "%s%.*s:%s@%zu.%u", used ? " " : "",
                 (int)fields.name_length, fields.name ? fields.name : "",
                 text_of(fields.type.start, fields.type.end - fields.type.start), fields.offset, fields.bit);
    }
    return text;
}

static const char *parts_of(const char *types) {
    static char text[256];
    text[0] = '\0';
    for (struct selkie_signature walk = selkie_signature_begin(types); selkie_signature_next(&walk);) {
        size_t used = strlen(text);
        snprintf(text + used, sizeof text - used, "%s%s/%ld", used ? " " : "",
                 text_of(walk.type.start, walk.type.end - walk.type.start), walk.offset);
    }
    return text;
}

#define CHECK_LAYOUT(text, ...)                                                                              \
    do {                                                                                                     \
        CHECK_EQ(parsed(text).size, sizeof(__VA_ARGS__));                                                    \
        CHECK_EQ(parsed(text).alignment, _Alignof(__VA_ARGS__));                                             \
    } while (0)
#define CHECK_TYPE(...) CHECK_LAYOUT(@encode(__VA_ARGS__), __VA_ARGS__)

struct array {
    int items[5];
};
struct padded {
    char first;
    long double wide;
    short last;
};
union either {
    char bytes[9];
    int number;
};
struct nested {
    char first;
    union either either;
    struct padded pairs[2];
    struct nested *next;
};
struct flexible {
    char count;
    double items[];
};
struct atomics {
    char first;
    _Atomic(_Complex float) pair;
    _Atomic int count;
};
struct flags {
    char first;
    int small : 3;
    unsigned large : 30;
    int : 0;
    unsigned tail : 2;
    long wide : 40;
};
typedef float vector __attribute__((vector_size(16)));

static void sizes_match_the_compiler(void) {
    CHECK_TYPE(char);
    CHECK_TYPE(_Bool);
    CHECK_TYPE(unsigned short);
    CHECK_TYPE(long);
    CHECK_TYPE(long double);
    CHECK_TYPE(unsigned __int128);
    CHECK_TYPE(_Complex float);
    CHECK_TYPE(_Complex long double);
    CHECK_TYPE(const char *);
    CHECK_TYPE(void (*)(int));
    CHECK_TYPE(void (^)(int));
    CHECK_TYPE(id);
    CHECK_TYPE(SEL);
    CHECK_TYPE(vector *);
    CHECK_TYPE(struct array);
    CHECK_TYPE(struct padded);
    CHECK_TYPE(union either);
    CHECK_TYPE(struct nested);
    CHECK_TYPE(struct nested **);
    CHECK_TYPE(struct flexible);
    CHECK_TYPE(struct atomics);
    CHECK_TYPE(struct flags);
    CHECK_LAYOUT("![16,16f]", vector);
    CHECK_EQ(parsed("![16,16f]").count, 4);
    CHECK_EQ(parsed("A{three=[3c]}").size, 4);
}

static void fields_have_offsets(void) {
    CHECK_STR(fields_of("{padded=cDs}"), ":c@0.0 :D@16.0 :s@32.0");
    CHECK_STR(fields_of("(either=[9c]i)"), ":[9c]@0.0 :i@0.0");
    CHECK_STR(fields_of("{empty=}"), "");
    CHECK_STR(fields_of("[2i]"), "");
}

static void bit_fields_come_in_two_forms(void) {
    CHECK_STR(fields_of("{flags=cb3b30b0b2i}"), ":c@0.0 :b3@1.0 :b30@4.0 :b0@8.0 :b2@8.0 :i@12.0");
    CHECK_EQ(parsed("{flags=b3i}").layout, SELKIE_LAYOUT_GUESSED);
    CHECK_STR(fields_of("{flags=b0C3b3C2s}"), ":b0C3@0.0 :b3C2@0.3 :s@2.0");
    CHECK_EQ(parsed("{flags=b0C3b3C2}").size, 1);
    CHECK_EQ(parsed("{flags=b0C3b3C2}").layout, SELKIE_LAYOUT_EXACT);
    CHECK_LAYOUT("{flags=cb8i3b32I30b64i0b64I2b66q40}", struct flags);
}

static void class_names_are_told_from_field_names(void) {
    struct selkie_type object = parsed("@\"View<Coding>\"");
    CHECK_STR(text_of(object.name, object.name_length), "View<Coding>");
    CHECK_STR(fields_of("{?=\"a\"@\"View\"\"b\"@\"c\"^@\"d\"@\"View\"}"),
              "a:@\"View\"@0.0 b:@@8.0 c:^@@16.0 d:@\"View\"@24.0");
    CHECK_STR(fields_of("{?=@\"View\"i}"), ":@\"View\"@0.0 :i@8.0");
}

static void cxx_tags_may_hold_anything(void) {
    const char *tags[] = {"T<void (*)(int), 3>",
                          "T<int[3], 0>",
                          "T<(anonymous namespace)::A>",
                          "T<'}'>",
                          "T<'='>",
                          "T<'\\''>",
                          "T<S{1}>"};
    for (size_t i = 0; i < sizeof tags / sizeof *tags; i++) {
        char text[64];
        snprintf(text, sizeof text, i % 2 ? "{%s=q}" : "(%s=q)", tags[i]);
        struct selkie_type type = parsed(text);
        CHECK_STR(text_of(type.name, type.name_length), tags[i]);
        CHECK_EQ(type.size, 8);
    }
}

static void unknown_layouts_are_marked(void) {
    CHECK_EQ(parsed("{opaque}").layout, SELKIE_LAYOUT_UNKNOWN);
    CHECK_EQ(parsed("[2{s=i }]").layout, SELKIE_LAYOUT_UNKNOWN);
    CHECK_EQ(parsed("{s=\"vector\"\"count\"i}").layout, SELKIE_LAYOUT_UNKNOWN);
    CHECK_EQ(parsed("^{opaque}").layout, SELKIE_LAYOUT_EXACT);
}

static void qualifiers_and_elements(void) {
    struct selkie_type pointer = parsed("rN^[3s]"), array, element;
    CHECK_EQ(pointer.qualifiers, SELKIE_QUALIFIER_CONST | SELKIE_QUALIFIER_IN | SELKIE_QUALIFIER_OUT);
    CHECK_STR(pointer.code, "^[3s]");
    CHECK(selkie_type_element(&pointer, &array) && array.count == 3);
    CHECK(selkie_type_element(&array, &element) && element.kind == 's');
    CHECK(!selkie_type_element(&element, &array));
    CHECK_STR(selkie_type_skip("{point=dd}16@0"), "16@0");
}

static void signatures_are_walked(void) {
    CHECK_STR(parts_of("Vv20@0:8i16"), "Vv/20 @/0 :/8 i/16");
    CHECK_STR(parts_of("v@:@?@"), "v/0 @/0 :/0 @?/0 @/0");
    CHECK_STR(parts_of("i12@+8:-4"), "i/12 @/8 :/-4");
    CHECK_STR(parts_of("v24@0:8@?<v@?@\"View\">16"), "v/24 @/0 :/8 @?<v@?@\"View\">/16");
    CHECK_STR(parts_of(parsed("@?<i@?@?<v@?>>").inner), "i/0 @?/0 @?<v@?>/0");
    CHECK_STR(parts_of(NULL), "");
    // clang's way with vectors, as the result, as arguments and behind a pointer.
    CHECK_STR(parts_of("60@0:81632i48^52"), "/60 @/0 :/8 /16 /32 i/48 ^/52");
}

static void malformed_types_are_refused(void) {
    const char *texts[] = {"",
                           "x",
                           "r",
                           "[3i",
                           "[i]",
                           "{s=i",
                           "{s=i)",
                           "(u",
                           "@\"View",
                           "@?<v",
                           "b",
                           "b200",
                           "j",
                           "![16,3f]",
                           "{s=\"name",
                           "[99999999999999999999c]",
                           "[4294967296[4294967296c]]",
                           "{s=[72057594037927936c]c}"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        if (selkie_type_skip(texts[i])) check_fail(__FILE__, __LINE__, "accepted %s", texts[i]);

    struct selkie_signature walk = selkie_signature_begin("v@x");
    while (selkie_signature_next(&walk)) {}
    CHECK_STR(walk.type.error, "unknown type code");
    CHECK_STR(walk.type.end, "x");
}

static void nesting_is_limited(void) {
    char text[SELKIE_TYPE_MAX_DEPTH + 3] = {0};
    memset(text, '^', SELKIE_TYPE_MAX_DEPTH + 1);
    text[SELKIE_TYPE_MAX_DEPTH + 1] = 'i';
    struct selkie_type type;
    CHECK(selkie_type_parse(text + 1, &type));
    CHECK(!selkie_type_parse(text, &type));
    CHECK_STR(type.error, "the type is nested too deeply");
}

// Each text fills its heap block exactly, so that AddressSanitizer sees any read beyond it.
static void random_text_stays_in_bounds(void) {
    static const char alphabet[] = "{{}}(())[]==\"\"'@@?<>^^b!,jAricq0189 +-";
    for (int round = 0; round < 20000; round++) {
        size_t length = check_random() % 14;
        char *text = calloc(length + 1, 1);
        for (size_t i = 0; i < length; i++) text[i] = alphabet[check_random() % (sizeof alphabet - 1)];

        struct selkie_signature walk = selkie_signature_begin(text);
        for (size_t parts = 1; selkie_signature_next(&walk); parts++) {
            CHECK(parts <= length && walk.type.end <= text + length);
            for (struct selkie_fields fields = selkie_fields_begin(&walk.type); selkie_fields_next(&fields);)
                CHECK(fields.type.end < walk.type.end && fields.offset <= walk.type.size);
        }
        free(text);
    }
}

int main(void) {
    sizes_match_the_compiler();
    fields_have_offsets();
    bit_fields_come_in_two_forms();
    class_names_are_told_from_field_names();
    cxx_tags_may_hold_anything();
    unknown_layouts_are_marked();
    qualifiers_and_elements();
    signatures_are_walked();
    malformed_types_are_refused();
    nesting_is_limited();
    random_text_stays_in_bounds();
}
