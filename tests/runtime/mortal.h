// A class whose instances count their deaths, and can run a block as they die. For tests without ARC.
#pragma once

#include "runtime_check.h"

static int deaths;

@interface Mortal : NSObject
@property (nonatomic, assign) void (^lastWords)(id dying);
@end

@implementation Mortal
- (id)copyWithZone:(struct _NSZone *)zone {
    note("copy");
    return [Mortal new];
}
- (id)mutableCopyWithZone:(struct _NSZone *)zone {
    note("mutableCopy");
    return [Mortal new];
}
- (void)dealloc {
    if (_lastWords) _lastWords(self);
    count_up(&deaths);
    [super dealloc];
}
@end

// The block must outlive the object.
static inline Mortal *new_mortal(void (^last_words)(id dying)) {
    Mortal *mortal = [Mortal new];
    mortal.lastWords = last_words;
    return mortal;
}

// Checks how many have died since the last check.
#define CHECK_DEATHS(expected) CHECK_EQ(__atomic_exchange_n(&deaths, 0, __ATOMIC_SEQ_CST), expected)
