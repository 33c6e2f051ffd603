// Classes. Every flavour's class begins with the same four words; all else that can change is in a record.
//
// A compiled class is first only announced, which costs a table insert. Its first use realises it, together
// with its metaclass and ancestors: they get records, their ivars are placed, and their methods and waiting
// categories are attached. Until then its flags are 0 and its cache is the empty one.
//
// Records change under runtime_lock. Flags change by atomic operations; CLASS_REALIZED and the flags of
// initialisation are set with release order and read with acquire, which publishes the record.
// A root metaclass is a subclass of its root class, so one walk of a subtree covers both sides.
#pragma once

#include "abi.h"
#include "base/list.h"
#include "base/lock.h"
#include "base/map.h"

struct objc_class {
    Class isa;
    _Atomic(Class) superclass;
    _Atomic(Method) *_Atomic buckets; // the method cache: see cache.h
    _Atomic uint32_t bucket_mask;
    _Atomic uint32_t flags;
};

enum class_flag {
    CLASS_REALIZED = 1 << 0,
    CLASS_META = 1 << 1,
    CLASS_INITIALIZING = 1 << 2,        // +initialize has been sent
    CLASS_INITIALIZE_RETURNED = 1 << 3, // it has ended
    CLASS_INITIALIZED = 1 << 4,         // so has every superclass's
    CLASS_LOAD_SCHEDULED = 1 << 5,
    CLASS_MADE_AT_RUN_TIME = 1 << 6,
    CLASS_UNDER_CONSTRUCTION = 1 << 7,
    CLASS_HAS_CONSTRUCTORS = 1 << 8, // .cxx_construct, its own or inherited
    CLASS_HAS_DESTRUCTORS = 1 << 9,
    CLASS_ODD_SIZED = 1 << 10,          // some instance's block is not of the class's own size
    CLASS_HAS_SIDE_DATA = 1 << 11,      // some instance without a count word has an entry in a side table
    CLASS_INITIATES_DEALLOC = 1 << 12,  // the last release sends _objc_initiateDealloc
    CLASS_HEARS_OF_SIDE_DATA = 1 << 13, // it has _noteAssociatedObjects or _setWeaklyReferenced
    CLASS_UNCOUNTED = 1 << 14,          // its instances have no count word, and never die by the core's count
    CLASS_HIDDEN = 1 << 15,             // it holds one object's own methods, and programs never see it
    CLASS_INHERITED_FLAGS =
        CLASS_HAS_CONSTRUCTORS | CLASS_HAS_DESTRUCTORS | CLASS_INITIATES_DEALLOC | CLASS_HEARS_OF_SIDE_DATA,

    // The class is initialised and has not overridden these methods, so their sends can be skipped.
    CLASS_PLAIN_COUNTING = 1 << 16, // retain, release, autorelease, retainCount and the weak-reference tests
    CLASS_PLAIN_ALLOC = 1 << 17,    // on a metaclass: alloc, allocWithZone:
    CLASS_PLAIN_INIT = 1 << 18,
    CLASS_PLAIN_DEALLOC = 1 << 19,
    CLASS_PLAIN_CORE = 1 << 20, // new, self, class, isKindOfClass:, respondsToSelector:
    CLASS_ALL_PLAIN = 31 << 16,

    CLASS_BIN_SHIFT = 24, // the top byte is the block cache's bin for an instance, once initialised
};

struct objc_ivar {
    int32_t *offset; // NULL for padding between bit-fields
    const char *name, *types;
    uint32_t alignment_log2, size;
};

struct objc_property {
    const char *name;
    const char *_Atomic attributes; // replaced, never edited, and read with no lock
};

// What metaclasses and most classes made at run time never have. Until they do, they share an empty one.
struct class_extras {
    struct list properties, protocols; // later entries win
    struct list ivars;                 // in layout order
    struct list refused_keys;          // those with a negative cache entry
    struct list owned, read_mostly;    // blocks that die with the class
    struct hook *hooks;                // see dispatch/swizzle.c
    Method spare_methods;              // the rest of the newest block of those added at run time
    uint32_t spare_count, block_length;
};

struct class_record {
    const char *_Atomic name; // NULL until class_namer is asked, for a class made without one
    void *compiled;           // what the record word held before; the flavour's business
    Class instance_class;     // the class itself, or for a metaclass the class that it describes
    Class first_subclass, next_sibling, *link_to_self;

    struct list methods;      // later entries win
    uint64_t key_filter;      // one bit for each method's key, to skip most searches
    struct map *method_index; // key to Method, once there are too many to scan
    Method constructor, destructor;
    struct protocol_record **_Atomic conformances; // see protocol.h

    const struct class_extras *_Atomic extras; // changed through class_edit_extras
    Class holder;                              // the class or metaclass whose record this is
    Class cache_holder;                        // the class itself, unless its cache is hidden: see cache.h
    uint32_t cache_count;
    uint32_t overrides;   // the CLASS_PLAIN_ flags that it can never have
    uint32_t initializer; // the thread that sent +initialize
    uint32_t instance_size, alignment;
    int version;
};

FAST_PATH uint32_t class_flags(Class cls) { return ACQUIRE_LOAD(&cls->flags); }
FAST_PATH bool class_has(Class cls, uint32_t any_flag) { return class_flags(cls) & any_flag; }
static inline void class_set_flags(Class cls, uint32_t flags) { atomic_fetch_or(&cls->flags, flags); }
static inline void class_clear_flags(Class cls, uint32_t flags) { atomic_fetch_and(&cls->flags, ~flags); }

FAST_PATH Class class_superclass(Class cls) { return ACQUIRE_LOAD(&cls->superclass); }

// Whether `cls` is `ancestor` or descends from it.
FAST_PATH bool class_inherits(Class cls, Class ancestor) {
    while (cls && cls != ancestor) cls = class_superclass(cls);
    return cls != Nil;
}

FAST_PATH void **class_record_word(Class cls) { return (void **)cls + ABI_RECORD_WORD; }

// The class must be realised.
FAST_PATH struct class_record *class_record(Class cls) { return *class_record_word(cls); }

// Realises the class if need be, and returns its record: the first with runtime_lock held, the second not.
struct class_record *class_realize_locked(Class cls);
void class_realize_slowly(Class cls);

FAST_PATH struct class_record *class_realize(Class cls) {
    if (unlikely(!class_has(cls, CLASS_REALIZED))) class_realize_slowly(cls);
    race_acquire(&cls->flags);
    return class_record(cls);
}

// What goes before the name of a realised class's method.
static inline char class_sign(Class cls) { return class_has(cls, CLASS_META) ? '+' : '-'; }

static inline size_t class_instance_size(Class cls) { return ROUND_UP(class_record(cls)->instance_size, 8); }

// Once this is set, a class may be made without a name. It is asked for one with no lock held.
INTERNAL const char *(*_Atomic class_namer)(Class cls);

// All that follows needs runtime_lock.

// Gives `cls` a record and links it under its superclass, which has one. `owner` is the class itself unless
// it is a metaclass.
struct class_record *class_install_record(Class cls, Class owner);
void class_destroy(Class cls); // one that was made at run time
void class_publish(Class cls); // marks it realised
struct class_extras *class_edit_extras(Class cls);

// A subclass with its superclass's name and metaclass, which is never registered.
Class class_make_hidden(Class superclass);

// How many classes and metaclasses have records; no chain of superclasses can be longer.
INTERNAL size_t class_record_count;

// Sets some of CLASS_INHERITED_FLAGS in the class and all its subclasses.
void class_bequeath_flags(Class cls, uint32_t flags);

void class_link(Class cls);
void class_unlink(Class cls);

// A walk of the realised classes under `top`, itself included, parents first. With Nil for `top`, the walk
// that starts at class_first_root() covers all classes.
Class class_first_root(void);
Class class_next_under(Class top, Class cls);
Class class_next_outside(Class top, Class cls); // skips the subclasses of `cls`

#define FOR_EACH_CLASS_UNDER(cls, top) for (Class cls = (top); cls; (cls) = class_next_under(top, cls))
#define FOR_EACH_CLASS(cls) for (Class cls = class_first_root(); cls; (cls) = class_next_under(Nil, cls))

// Memory that is freed when the class is.
void *class_own(Class cls, void *block);
void *class_own_read_mostly(Class cls, void *block);
const char *class_own_string(Class cls, const char *text); // a copy; NULL gives NULL

// Attaches a compiled category now if the class is realised, and otherwise when it is.
void class_add_category(Class cls, void *compiled_category);
