// Draws classes and metaclasses for Graphviz: solid edges lead to the superclass, dotted ones to the isa.
// A node's name is "class NAME" or "metaclass NAME", so that no class can be mistaken for a metaclass.
#include "base/quote.h"
#include "cli/dump/formats.h"

static const char class_node[] = "class";
static const char metaclass_node[] = "metaclass";

static void write_node_name(FILE *out, const char *kind, const char *name) {
    fprintf(out, "\"%s ", kind);
    quote_dot(out, name);
    fputc('"', out);
}

static void write_node(FILE *out, const char *kind, struct class_reference cls) {
    fputs("    ", out);
    write_node_name(out, kind, cls.name);
    fputs(" [label=\"", out);
    quote_dot(out, cls.name);
    fputs(kind == metaclass_node ? "\\nmetaclass\", shape=ellipse" : "\", shape=box", out);
    fputs(cls.imported ? ", style=dashed];\n" : "];\n", out);
}

static void write_edge(FILE *out, const char *from_kind, const char *from, const char *to_kind,
                       const char *to, const char *attributes) {
    fputs("    ", out);
    write_node_name(out, from_kind, from);
    fputs(" -> ", out);
    write_node_name(out, to_kind, to);
    fprintf(out, "%s;\n", attributes);
}

static void write_isa(FILE *out, const char *kind, const char *name, const char *metaclass) {
    write_edge(out, kind, name, metaclass_node, metaclass, " [style=dotted, constraint=false]");
}

static void write_pair(FILE *out, struct class_reference cls) {
    write_node(out, class_node, cls);
    write_node(out, metaclass_node, cls);
    write_isa(out, class_node, cls.name, cls.name);
}

static void write_class(FILE *out, const struct declaration *cls, struct name_set *imports) {
    write_pair(out, (struct class_reference){.name = cls->name});
    if (cls->base.imported && name_set_add(imports, span_of(cls->base.name), 0)) write_pair(out, cls->base);
    if (cls->root.imported && name_set_add(imports, span_of(cls->root.name), 0)) write_pair(out, cls->root);
    if (cls->root.name) write_isa(out, metaclass_node, cls->name, cls->root.name);
    if (cls->base.name) {
        write_edge(out, class_node, cls->name, class_node, cls->base.name, "");
        write_edge(out, metaclass_node, cls->name, metaclass_node, cls->base.name, "");
    } else if (cls->is_root) {
        write_edge(out, metaclass_node, cls->name, class_node, cls->name, " [constraint=false]");
    }
}

void write_graph(FILE *out, const struct metadata *metadata) {
    fputs("digraph classes {\n    rankdir=BT;\n", out);
    struct name_set imports = {0};
    for (size_t i = 0; i < metadata->declarations.count; i++)
        if (metadata->declarations.items[i].kind == DECLARED_CLASS)
            write_class(out, &metadata->declarations.items[i], &imports);
    name_set_free(&imports);
    fputs("}\n", out);
}
