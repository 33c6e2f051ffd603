// The public functions that tell which images there are, and which classes each defines.
// Lists are gathered under runtime_lock; hooks, listeners and blocks are called after it is given up.
#include "abi/apple/compiled.h"
#include "abi/apple/hook.h"
#include "abi/apple/image.h"

#include <dlfcn.h>
#include <string.h>

static const struct image *image_holding(const void *address) {
    for (uint32_t i = 0; i < registered_images.count; i++) {
        const struct image *image = registered_images.items[i];
        if (segment_holding(&image->elf, address)) return image;
    }
    return NULL;
}

static const struct image *image_named(const char *file) {
    for (uint32_t i = 0; file && i < registered_images.count; i++)
        if (strcmp(image_file(registered_images.items[i]), file) == 0) return registered_images.items[i];
    return NULL;
}

// In the order of their definitions, without those that were lost to a missing superclass.
static struct list classes_of(const struct image *image) {
    struct list classes = {0};
    if (!image) return classes;
    FOR_EACH_IN_SECTION(entry, image->descriptor->classes) {
        if (compiled_class_of(((Class)*entry)->isa)->owner) list_append(&classes, *entry);
    }
    return classes;
}

const char **objc_copyImageNames(unsigned *count) {
    HOLD_LOCK(&runtime_lock);
    const void **copy = list_copy_out(&registered_images, OLDEST_FIRST, count);
    for (const void **item = copy; item && *item; item++) *item = image_file(*item);
    return (const char **)copy;
}

Class *objc_copyClassesForImage(const char *file, unsigned *count) {
    HOLD_LOCK(&runtime_lock);
    struct list classes AT_SCOPE_END(list_clear) = classes_of(image_named(file));
    return list_copy_out(&classes, OLDEST_FIRST, count);
}

const char **objc_copyClassNamesForImage(const char *file, unsigned *count) {
    const void **copy = (const void **)objc_copyClassesForImage(file, count);
    for (const void **item = copy; item && *item; item++) *item = class_getName((Class)*item);
    return (const char **)copy;
}

static BOOL find_image_name(Class cls, const char **name) {
    HOLD_LOCK(&runtime_lock);
    const struct image *image = image_holding(compiled_class_of(cls));
    *name = image ? image_file(image) : NULL;
    return image != NULL;
}

static _Atomic(objc_hook_getImageName) image_name_hook = find_image_name;

void objc_setHook_getImageName(objc_hook_getImageName hook, objc_hook_getImageName *previous) {
    INSTALL_HOOK(&image_name_hook, hook, previous);
}

const char *class_getImageName(Class cls) {
    const char *name = NULL;
    return cls && ACQUIRE_LOAD(&image_name_hook)(cls, &name) ? name : NULL;
}

// An address inside the image that a header or a dlopen handle stands for.
static const void *address_in(const void *header_or_handle) {
    Dl_info info;
    if (dladdr(header_or_handle, &info) && info.dli_fbase == header_or_handle) return header_or_handle;
    struct link_map *object = NULL;
    return dlinfo((void *)header_or_handle, RTLD_DI_LINKMAP, &object) == 0 ? object->l_ld : NULL;
}

static struct list classes_at(const void *address) {
    HOLD_LOCK(&runtime_lock);
    return classes_of(image_holding(address));
}

static struct list classes_made_at_run_time(void) {
    struct list classes = {0};
    HOLD_LOCK(&runtime_lock);
    FOR_EACH_CLASS(cls) {
        if (class_has(cls, CLASS_MADE_AT_RUN_TIME) && !class_has(cls, CLASS_META | CLASS_UNDER_CONSTRUCTION))
            list_append(&classes, cls);
    }
    return classes;
}

static bool is_wanted(Class cls, const char *prefix, Protocol *protocol, Class ancestor) {
    if (prefix && strncmp(class_getName(cls), prefix, strlen(prefix)) != 0) return false;
    bool conforms = !protocol, descends = !ancestor;
    for (; cls; cls = class_superclass(cls)) {
        conforms = conforms || class_conformsToProtocol(cls, protocol);
        descends = descends || class_superclass(cls) == ancestor;
    }
    return conforms && descends;
}

void objc_enumerateClasses(const void *image, const char *prefix, Protocol *protocol, Class ancestor,
                           void (^block)(Class cls, BOOL *stop) OBJC_NOESCAPE) {
    struct list classes AT_SCOPE_END(list_clear) =
        image == OBJC_DYNAMIC_CLASSES ? classes_made_at_run_time()
                                      : classes_at(image ? address_in(image) : __builtin_return_address(0));
    BOOL stop = NO;
    for (uint32_t i = 0; !stop && i < classes.count; i++)
        if (is_wanted(classes.items[i], prefix, protocol, ancestor)) block(classes.items[i], &stop);
}

static void tell_header(const struct listener *listener, void *image) {
    ((objc_func_loadImage)listener->function)(image_header(image));
}

static void tell_header_and_sections(const struct listener *listener, void *image) {
    ((objc_func_loadImage2)listener->function)(image_header(image),
                                               (void *)((struct image *)image)->descriptor);
}

static void listen_for_images(struct listener listener) {
    lock_acquire(&runtime_lock);
    listeners_add(&image_listeners, listener);
    void **present = list_copy_out(&registered_images, OLDEST_FIRST, NULL);
    lock_release(&runtime_lock);
    for (void **image = present; image && *image; image++) listener.tell(&listener, *image);
    free(present);
}

void objc_addLoadImageFunc(objc_func_loadImage function) {
    listen_for_images((struct listener){.tell = tell_header, .function = (IMP)function});
}

void objc_addLoadImageFunc2(objc_func_loadImage2 function) {
    listen_for_images((struct listener){.tell = tell_header_and_sections, .function = (IMP)function});
}
