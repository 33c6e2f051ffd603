// The classes and builders that the runtime's rows share.
#ifndef BENCH_FIXTURES_H
#define BENCH_FIXTURES_H

#include "root.h"
#include "row.h"

@protocol Counting
- (long)next:(long)value;
@end

// Sixteen bytes, with no methods of its own for birth or death.
@interface Counter : Root <Counting> {
  @public
    long payload;
}
+ (long)next:(long)value;
@end

// On GCC's runtime, clang's @protocol(Counting) works only in a file where a class adopts it.
Protocol *counting_protocol(void);

// Its -next: calls super's.
@interface SubCounter : Counter
@end

@interface Holder : Root {
    id _held;
}
@property (atomic, retain) id held;
@end

static inline id make(Class cls) __attribute__((ns_returns_retained));
static inline id make(Class cls) { return [[cls alloc] init]; }

// ADDERS[n] is a method that returns its argument plus n. They are distinct functions, so that a call to one
// chosen at random is mispredicted.
enum { ADDER_COUNT = 64 };
typedef long (*Adder)(id, SEL, long);
extern const Adder ADDERS[ADDER_COUNT];

// These are for one thread at a time. What they make is never freed.
const char *fresh_name(const char *prefix, const char *suffix);
SEL fresh_selector(void);
Class begin_class(Class superclass);
void add_adder(Class cls, SEL selector, long addend);

// A zeroed array, for free().
void *new_array(long count, size_t element_size);

#endif
