// Living with libdispatch and its libBlocksRuntime, which know nothing of objects.
//
// Whichever library comes first in the search order serves the program's calls to _Block_copy and the rest.
// Both runtimes count alike (block_count.h), so it is enough to tell the other how to treat objects.
// The references here are weak: they are null unless that library is loaded along with the runtime, or
// before.
#include "object/block.h"

#include "base/diagnostics.h"
#include "object/block_count.h"

struct object_callbacks {
    size_t size;
    void (*retain)(const void *object);
    void (*release)(const void *object);
    void (*destruct)(const void *block);
};

#define IF_LOADED extern __attribute__((weak, visibility("default")))
IF_LOADED void _Block_use_RR2(const struct object_callbacks *callbacks);
IF_LOADED void *(*_dispatch_begin_NSAutoReleasePool)(void);
IF_LOADED void (*_dispatch_end_NSAutoReleasePool)(void *pool);

// Room for the classes. A rival's is all zeroes, which shows whose symbols the program is bound to.
// AddressSanitizer would put its guard zones around whichever definition wins.
#define CLASS_STORAGE(name) EXPORTED __attribute__((no_sanitize("address"))) void *name[ABI_BLOCK_CLASS_WORDS]
CLASS_STORAGE(_NSConcreteMallocBlock) = {&block_rival};
CLASS_STORAGE(_NSConcreteStackBlock);
CLASS_STORAGE(_NSConcreteGlobalBlock);

enum rival block_rival;

static void retain(const void *object) { objc_retain((id)object); }

static void release(const void *object) { objc_release((id)object); }

static void destruct(const void *block) {
    if (RELAXED_LOAD(&((const struct block *)block)->state) & STATE_WATCHED) objc_destructInstance((id)block);
}

void blocks_meet_rivals(void) {
    static const struct object_callbacks callbacks = {sizeof callbacks, retain, release, destruct};
    bool rival_serves = _NSConcreteMallocBlock[0] == NULL;
    if (_Block_use_RR2) {
        block_rival = rival_serves ? RIVAL_SERVING : RIVAL_LOADED;
        _Block_use_RR2(&callbacks);
    } else if (rival_serves) {
        fatal(
            "%s is an old blocks runtime that cannot handle objects, and it hides the one in the Objective-C "
            "runtime. Link without -lBlocksRuntime, or put -lobjc before it.",
            file_holding(_NSConcreteMallocBlock));
    }

    // With these set, a queue drains the objects that its work autoreleases.
    if (&_dispatch_begin_NSAutoReleasePool && &_dispatch_end_NSAutoReleasePool) {
        _dispatch_end_NSAutoReleasePool = objc_autoreleasePoolPop;
        _dispatch_begin_NSAutoReleasePool = objc_autoreleasePoolPush;
    }
}
