// Finds the Objective-C members of a link's archives.
//
// A linker takes a member only to define a missing symbol. A category defines none, and nothing refers to
// a class that is only found by name. --whole-archive would bring in the other members too, and with them
// duplicate symbols and unwanted dependencies.
#include "cli/archives.h"

#include <err.h>
#include <fcntl.h>
#include <gelf.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

// Returns the archive that the linker picks for `library`, or NULL if it picks a shared or a system library.
static const char *find_archive(const struct request *request, const char *library) {
    const char *name = after_prefix(library, "-l");
    if (!name) return library;
    for (size_t i = 0; i < request->library_folders.count; i++) {
        const char *folder = request->library_folders.items[i];
        if (!request->links_statically && access(formatted("%s/lib%s.so", folder, name), F_OK) == 0) break;
        char *path =
            name[0] == ':' ? formatted("%s/%s", folder, name + 1) : formatted("%s/lib%s.a", folder, name);
        if (access(path, F_OK) == 0) return path;
    }
    return NULL;
}

static bool has_objc_list(Elf *object) {
    size_t names;
    if (elf_getshdrstrndx(object, &names) != 0) return false;
    for (Elf_Scn *section = NULL; (section = elf_nextscn(object, section));) {
        GElf_Shdr header;
        const char *name = gelf_getshdr(section, &header) ? elf_strptr(object, names, header.sh_name) : NULL;
        if (name && (equals(name, "objc_classlist") || equals(name, "objc_catlist"))) return true;
        if (name && (equals(name, "__objc_classes") || equals(name, "__objc_cats"))) return true; // GNUstep's
    }
    return false;
}

// LTO's objects have no sections yet, but their string table names the lists.
static bool is_objc_bitcode(const char *bytes, size_t size) {
    static const char magic[] = "BC\xc0\xde", list[] = "OBJC_LABEL_C";
    return size > strlen(magic) && memcmp(bytes, magic, strlen(magic)) == 0 &&
           memmem(bytes, size, list, strlen(list));
}

static void extract_if_objc(Elf *member, struct words *objects) {
    size_t size;
    const char *bytes = elf_rawfile(member, &size);
    if (!bytes || !(elf_kind(member) == ELF_K_ELF ? has_objc_list(member) : is_objc_bitcode(bytes, size)))
        return;
    const char *name = basename(elf_getarhdr(member)->ar_name);
    char *path = temporary_path(formatted("%zu-%s", objects->count, name));
    FILE *copy = fopen(path, "w");
    if (!copy || fwrite(bytes, 1, size, copy) != size || fclose(copy) != 0)
        err(EXIT_FAILURE, "cannot write '%s'", path);
    words_add(objects, path);
}

static void extract_members(const char *path, int file, struct words *objects) {
    static const char thin_magic[] = "!<thin>\n";
    Elf *archive = elf_begin(file, ELF_C_READ_MMAP, NULL);
    size_t size;
    const char *bytes = elf_rawfile(archive, &size);
    if (bytes && size >= strlen(thin_magic) && memcmp(bytes, thin_magic, strlen(thin_magic)) == 0)
        errx(EXIT_USAGE, "-ObjC cannot read the thin archive '%s': link it inside -Wl,--whole-archive", path);

    // Anything else that is no archive, such as a linker script, is the linker's business.
    Elf_Cmd next = elf_kind(archive) == ELF_K_AR ? ELF_C_READ_MMAP : ELF_C_NULL;
    for (Elf *member; (member = elf_begin(file, next, archive)); elf_end(member)) {
        extract_if_objc(member, objects);
        next = elf_next(member);
    }
    elf_end(archive);
}

// Build systems name an archive twice to resolve cycles; its members must still be linked once.
static bool is_first_visit(int file, struct words *visited) {
    struct stat status;
    if (fstat(file, &status) != 0) err(EXIT_FAILURE, "fstat");
    char *identity = formatted("%lu:%lu", status.st_dev, status.st_ino);
    for (size_t i = 0; i < visited->count; i++)
        if (equals(visited->items[i], identity)) return false;
    words_add(visited, identity);
    return true;
}

struct words extract_objc_members(const struct request *request) {
    elf_version(EV_CURRENT);
    struct words objects = {0}, visited = {0};
    for (size_t i = 0; i < request->libraries.count; i++) {
        const char *path = find_archive(request, request->libraries.items[i]);
        if (!path) continue;
        int file = open(path, O_RDONLY);
        if (file < 0) err(EXIT_USAGE, "cannot read '%s'", path);
        if (is_first_visit(file, &visited)) extract_members(path, file, &objects);
        close(file);
    }
    return objects;
}
