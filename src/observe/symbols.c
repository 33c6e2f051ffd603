// Asks libdw about addresses. Each image is reported to it when an address first falls there.
// libdw is not thread-safe, so one lock guards it and the answers.
#include "observe/symbols.h"

#include "base/diagnostics.h"
#include "base/lock.h"
#include "base/map.h"
#include "base/memory.h"
#include "base/quote.h"
#include "base/segments.h"

#include <dlfcn.h>
#include <dwarf.h>
#include <elfutils/libdwfl.h>
#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#define LIBDW_FUNCTIONS(X)                                                                                   \
    X(dwfl_begin)                                                                                            \
    X(dwfl_build_id_find_debuginfo)                                                                          \
    X(dwfl_report_elf)                                                                                       \
    X(dwfl_report_end)                                                                                       \
    X(dwfl_module_addrinfo)                                                                                  \
    X(dwfl_module_nextcu)                                                                                    \
    X(dwarf_haspc)                                                                                           \
    X(dwarf_getsrc_die)                                                                                      \
    X(dwarf_linesrc)                                                                                         \
    X(dwarf_lineno)                                                                                          \
    X(dwarf_getscopes)                                                                                       \
    X(dwarf_tag)                                                                                             \
    X(dwarf_diename)

#define DECLARE_FUNCTION(name) __typeof__(name) *name;
static struct libdw { LIBDW_FUNCTIONS(DECLARE_FUNCTION) } libdw;

// NULL in a process without a C++ library.
static char *(*cxa_demangle)(const char *symbol, char *buffer, size_t *size, int *status);

static Dwfl_Callbacks callbacks; // its debugging files come from /usr/lib/debug, and never from the network
static struct lock lock;
static struct map places;  // by address
static struct map modules; // by the address of an image's program headers

// If another thread was in the middle of a question, the child starts afresh.
static void recover_from_fork(void) {
    if (!RELAXED_LOAD(&lock.held)) return;
    lock = (struct lock){0};
    places = modules = (struct map){0};
}

// A +load holds the dynamic loader's lock and may come here, so that loader is called with no lock held.
static void load_library(void) {
    static _Atomic bool is_loaded;
    if (is_loaded) return;
    // A static program can load libdw, but crashes in its thread-local variables.
    bool is_static = !dlsym(RTLD_DEFAULT, "dlopen");
    void *library = is_static ? NULL : dlopen("libdw.so.1", RTLD_LAZY | RTLD_LOCAL);
    if (!library)
        warn("reports will not name functions and lines: %s",
             is_static ? "the program is static" : dlerror());
#define FIND_FUNCTION(name) .name = library ? (__typeof__(name) *)dlsym(library, #name) : NULL,
    struct libdw found = {LIBDW_FUNCTIONS(FIND_FUNCTION)};
    void *demangler = dlsym(RTLD_DEFAULT, "__cxa_demangle");

    HOLD_LOCK(&lock);
    if (atomic_exchange(&is_loaded, true)) return;
    libdw = found;
    cxa_demangle = (__typeof__(cxa_demangle))demangler;
    callbacks.find_debuginfo = libdw.dwfl_build_id_find_debuginfo;
    pthread_atfork(NULL, NULL, recover_from_fork);
}

static Dwfl_Module *module_for(const struct dl_phdr_info *image) {
    Dwfl_Module *module = map_get(&modules, image->dlpi_phdr);
    Dwfl *session = module || !libdw.dwfl_begin ? NULL : libdw.dwfl_begin(&callbacks);
    if (!session) return module;
    const char *file = elf_path(image);
    module = libdw.dwfl_report_elf(session, file, file, -1, image->dlpi_addr, true);
    libdw.dwfl_report_end(session, NULL, NULL);
    if (module) map_insert(&modules, image->dlpi_phdr, module);
    return module;
}

static char *demangle(const char *symbol) {
    int status;
    return cxa_demangle && strncmp(symbol, "_Z", 2) == 0 ? cxa_demangle(symbol, NULL, NULL, &status) : NULL;
}

// Gives NULL for a name that is not C++'s. A block in a C++ function is __FUNCTION_block_invoke, as in C.
static const char *cxx_name(const char *symbol) {
    const char *block = strncmp(symbol, "___Z", 4) == 0 ? strstr(symbol, "_block_invoke") : NULL;
    if (!block) return demangle(symbol);
    char *mangled = strndup(symbol + 2, (size_t)(block - symbol - 2));
    char *function = mangled ? demangle(mangled) : NULL, *name = NULL;
    if (function && asprintf(&name, "__%s%s", function, block) < 0) name = NULL;
    free(mangled);
    free(function);
    return name;
}

// The GNU ABIs write -[Dock(Tides) moor:at:] as _i_Dock_Tides_moor_at_. Underscores that begin the class's or
// the selector's name are taken as they are; others cannot be told from separators.
static const char *readable_name(const char *symbol) {
    if (strncmp(symbol, "_i_", 3) != 0 && strncmp(symbol, "_c_", 3) != 0) return symbol;
    const char *cls = symbol + 3, *category = strchr(cls + strspn(cls, "_"), '_');
    const char *selector = category ? strchr(category + 1, '_') : NULL;
    if (!selector) return symbol;
    int category_length = (int)(selector++ - category - 1);
    char *name;
    if (asprintf(&name, "%c[%.*s%s%.*s%s %s]", symbol[1] == 'i' ? '-' : '+', (int)(category - cls), cls,
                 category_length ? "(" : "", category_length, category + 1, category_length ? ")" : "",
                 selector) < 0)
        return symbol;
    char *rest = strchr(name, ' ') + 1;
    if (symbol[strlen(symbol) - 1] == '_')
        for (rest += strspn(rest, "_"); (rest = strchr(rest, '_'));) *rest = ':';
    return name;
}

// The line may belong to a function that was inlined into the one that the symbol names.
static const char *inlined_function(Dwarf_Die *unit, Dwarf_Addr address) {
    Dwarf_Die *scopes = NULL;
    const char *name = NULL;
    for (int i = 0, count = libdw.dwarf_getscopes(unit, address, &scopes); i < count && !name; i++)
        if (libdw.dwarf_tag(&scopes[i]) == DW_TAG_inlined_subroutine) name = libdw.dwarf_diename(&scopes[i]);
    free(scopes);
    return name;
}

// clang writes no index from addresses to compilation units, which libdw's own search needs.
static void find_line(Dwfl_Module *module, uintptr_t address, struct place *place) {
    Dwarf_Addr bias;
    for (Dwarf_Die *unit = NULL; (unit = libdw.dwfl_module_nextcu(module, unit, &bias));) {
        if (libdw.dwarf_haspc(unit, address - bias) <= 0) continue;
        Dwarf_Line *line = libdw.dwarf_getsrc_die(unit, address - bias);
        if (line && libdw.dwarf_lineno(line, &place->line) == 0)
            place->file = libdw.dwarf_linesrc(line, NULL, NULL);
        const char *inlined = inlined_function(unit, address - bias);
        if (inlined) place->function = inlined;
        return;
    }
}

static void describe(uintptr_t address, const struct dl_phdr_info *image, struct place *place) {
    place->offset = address - image->dlpi_addr;
    if (!image->dlpi_phdr) return;
    place->image = memory_copy_string(*image->dlpi_name ? image->dlpi_name : program_invocation_name);
    Dwfl_Module *module = module_for(image);
    if (!module) return;
    GElf_Off distance;
    GElf_Sym symbol;
    const char *name = libdw.dwfl_module_addrinfo(module, address, &distance, &symbol, NULL, NULL, NULL);
    if (name && distance < symbol.st_size) place->function = name;
    find_line(module, address, place);
    if (place->function) place->function = cxx_name(place->function) ?: readable_name(place->function);
}

static const struct place *known_place(const void *code) {
    HOLD_LOCK(&lock);
    return map_get(&places, code);
}

static const struct place *learn_place(const void *code) {
    load_library();
    struct dl_phdr_info image = {0};
    elf_find(code, &image);
    HOLD_LOCK(&lock);
    struct place *place = map_get(&places, code);
    if (place) return place;
    place = memory_allocate(sizeof *place);
    describe((uintptr_t)code, &image, place);
    map_insert(&places, code, place);
    return place;
}

const struct place *place_of(const void *code) {
    int saved_errno = errno;
    const struct place *place = known_place(code);
    if (!place) place = learn_place(code);
    errno = saved_errno;
    return place;
}

bool place_is_in_libc(const struct place *place) {
    return place->image && (strstr(place->image, "/libc.so") || strstr(place->image, "/ld-linux"));
}

bool is_system_image(const char *image) {
    const char *name = image ? basename(image) : "";
    return strstr(name, "-selkie.so") || strstr(name, "libobjc.so") == name ||
           strstr(name, "libgnustep-base.so") == name;
}

void place_print(FILE *out, const struct place *place) {
    if (place->function) {
        quote_plain(out, place->function);
        fputs(" (", out);
    }
    if (place->file) {
        quote_plain(out, basename(place->file));
        if (place->line) fprintf(out, ":%d", place->line);
    } else {
        if (place->image) quote_plain(out, basename(place->image));
        fprintf(out, "%s%#lx", place->image ? "+" : "", place->offset);
    }
    if (place->function) fputc(')', out);
}
