#include "formats/builtin.h"

#include <string.h>

#define EXAMPLES "examples/"

GBytes *builtin_read(const char *path)
{
    for (const BuiltinFile *file = BUILTIN_FILES; file->path; file++)
        if (g_str_equal(file->path, path))
            return g_bytes_new_static(file->data, file->size);
    return NULL;
}

GBytes *example_read(const char *name)
{
    g_autofree char *path = g_strconcat(EXAMPLES, name, ".yaml", NULL);
    return builtin_read(path);
}

GStrv example_names(void)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (const BuiltinFile *file = BUILTIN_FILES; file->path; file++) {
        if (!g_str_has_prefix(file->path, EXAMPLES))
            continue;
        g_autofree char *name = g_strndup(file->path + strlen(EXAMPLES), strcspn(file->path + strlen(EXAMPLES), "."));
        g_strv_builder_add(names, name);
    }
    return g_strv_builder_end(names);
}
