// Words the exceptions of errors.h, and makes for...in raise one when its collection changes.
#import "foundation/collections/errors.h"

#import <Foundation/NSOrderedSet.h>
#import <objc/runtime.h>

static _Noreturn void raise_reason(NSString *name, id owner, SEL _cmd, NSString *text) {
    NSString *reason =
        [NSString stringWithFormat:@"*** -[%s %s]: %@", object_getClassName(owner), sel_getName(_cmd), text];
    @throw [NSException exceptionWithName:name reason:reason userInfo:nil];
}

static _Noreturn void raise_beyond_bounds(id owner, SEL _cmd, NSString *subject, NSUInteger count) {
    NSString *empty =
        [owner isKindOfClass:[NSOrderedSet class]] ? @"for empty ordered set" : @"for empty array";
    NSString *bounds = count ? [NSString stringWithFormat:@"[0 .. %lu]", count - 1] : empty;
    raise_reason(NSRangeException, owner, _cmd,
                 [NSString stringWithFormat:@"%@ beyond bounds %@", subject, bounds]);
}

void raise_invalid(id owner, SEL _cmd, NSString *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    NSString *text = [[[NSString alloc] initWithFormat:format arguments:arguments] autorelease];
    va_end(arguments);
    raise_reason(NSInvalidArgumentException, owner, _cmd, text);
}

void raise_index(id owner, SEL _cmd, NSUInteger index, NSUInteger count) {
    raise_beyond_bounds(owner, _cmd, [NSString stringWithFormat:@"index %lu", index], count);
}

void raise_range(id owner, SEL _cmd, NSRange range, NSUInteger count) {
    raise_beyond_bounds(owner, _cmd,
                        [NSString stringWithFormat:@"range %@ extends", NSStringFromRange(range)], count);
}

void raise_mutated(id collection) {
    NSString *reason =
        [NSString stringWithFormat:@"*** Collection <%s: %p> was mutated while being enumerated.",
                                   object_getClassName(collection), (void *)collection];
    @throw [NSException exceptionWithName:NSGenericException reason:reason userInfo:nil];
}

__attribute__((constructor)) static void install_mutation_handler(void) {
    objc_setEnumerationMutationHandler(raise_mutated);
}

void require_indexes(id owner, SEL _cmd, NSIndexSet *indexes, NSUInteger count) {
    require_non_nil(owner, _cmd, indexes, "index set");
    if (indexes.count > 0 && indexes.lastIndex >= count)
        raise_beyond_bounds(owner, _cmd,
                            [NSString stringWithFormat:@"index %lu in index set", indexes.lastIndex], count);
}

void require_objects(id owner, SEL _cmd, const id *objects, NSUInteger count) {
    if (!objects && count > 0)
        raise_invalid(owner, _cmd, @"pointer to objects array is NULL but length is %lu", count);
    for (NSUInteger i = 0; i < count; i++)
        if (!objects[i]) raise_invalid(owner, _cmd, @"attempt to insert nil object from objects[%lu]", i);
}

void require_placement(id owner, SEL _cmd, NSArray *objects, NSIndexSet *indexes, NSUInteger count) {
    if (indexes && objects.count != indexes.count)
        raise_invalid(owner, _cmd, @"count of array (%lu) differs from count of index set (%lu)",
                      objects.count, indexes.count);
    require_indexes(owner, _cmd, indexes, count);
}
