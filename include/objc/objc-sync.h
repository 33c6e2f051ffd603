// The recursive locks behind @synchronized. An object is only a key here: it is never read or retained.
#ifndef __OBJC_SYNC_H_
#define __OBJC_SYNC_H_

#include <objc/objc.h>

enum { OBJC_SYNC_SUCCESS = 0, OBJC_SYNC_NOT_OWNING_THREAD_ERROR = -1 };

/// Takes the object's lock, waiting for it if need be. With nil it locks nothing.
OBJC_EXPORT int objc_sync_enter(id object);
/// Undoes one objc_sync_enter. Returns OBJC_SYNC_NOT_OWNING_THREAD_ERROR if this thread holds no such lock.
OBJC_EXPORT int objc_sync_exit(id object);

#endif
