/* What @synchronized calls: a recursive lock for any address. For nil, both succeed and do nothing. */
#ifndef SELKIE_OBJC_SYNC_H
#define SELKIE_OBJC_SYNC_H

#include "objc-decls.h"
#include "objc.h"

enum {
    OBJC_SYNC_SUCCESS = 0,
    OBJC_SYNC_NOT_OWNING_THREAD_ERROR = -1,
    OBJC_SYNC_TIMED_OUT = -2,
    OBJC_SYNC_NOT_INITIALIZED = -3
};

objc_EXPORT int objc_sync_enter(id object);
objc_EXPORT int objc_sync_exit(id object);

#endif
