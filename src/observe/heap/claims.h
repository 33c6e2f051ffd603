// Evidence of ownership where the compiler recorded none, or the wrong one: who has retained each object.
//
// Without ARC, nothing says whether an ivar with no property owns its object, and a block's layout calls an
// __unsafe_unretained capture strong. So NSObject's retain, release and autorelease are replaced by ones that
// keep a tally in the census: for an instance by call site, and for a block by what its copying retained.
#pragma once

#include "observe/heap/census.h"

void claims_start(void);

// The rest are for a process with one thread, and take no lock of the census's.

// Whether retains of the class's instances are tallied.
bool claims_cover(Class cls);

bool block_has_retained(const struct life *block, const struct life *captured);

// Which class each method's code belongs to. All zeroes is the state before the first question.
struct authors {
    struct map class_of_function, function_of_site;
};

void authors_clear(struct authors *authors);

// Whether code that may set an ivar of `declarer` in `holder` has taken a reference to `target`.
bool holder_has_claim(struct authors *authors, const struct life *holder, Class declarer,
                      const struct life *target);
