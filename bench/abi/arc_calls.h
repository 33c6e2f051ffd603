// The entry points that clang's ARC specification names, for rows that must make exactly the calls they list.
// No header declares them on every runtime.
#ifndef BENCH_ARC_CALLS_H
#define BENCH_ARC_CALLS_H

#if !__has_feature(objc_arc)
#define HAS_ARC_CALLS
id objc_retain(id object);
void objc_release(id object);
id objc_autorelease(id object);
id objc_initWeak(id *location, id object);
id objc_storeWeak(id *location, id object);
id objc_loadWeakRetained(id *location);
void objc_destroyWeak(id *location);

static inline void retain(id object) { objc_retain(object); }
static inline void release(id object) { objc_release(object); }
#endif

#endif
