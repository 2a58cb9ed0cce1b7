/* Run at build time. It writes what the page needs from the native library: the rulebooks' settings as C, and the
 * catalogue of questions, keys and rules as JSON, by language. Usage: pocket_generate BOOKS.c CATALOGUE.json */
#include "engine/wording/translate.h"
#include "formats/rulebook.h"
#include "render/catalogue.h"

#include <stdlib.h>

static void gather(GPtrArray *nodes, const Node *node)
{
    g_ptr_array_add(nodes, (Node *)node);
    for_each_child (child, node)
        gather(nodes, child);
}

static void write_link(GString *out, GPtrArray *nodes, const Node *node)
{
    guint index = 0;
    if (g_ptr_array_find(nodes, node, &index))
        g_string_append_printf(out, "&NODES[%u], ", index);
    else
        g_string_append(out, "NULL, ");
}

static void write_spelling(GString *out, Spelling spelling)
{
    g_autofree char *text = spelling.text ? g_strescape(spelling.text, NULL) : NULL;
    g_autofree char *folded = spelling.text ? g_strescape(spelling.folded, NULL) : NULL;
    if (text)
        g_string_append_printf(out, "{\"%s\", \"%s\"}, ", text, folded);
    else
        g_string_append(out, "{0}, ");
}

static void write_nodes(GString *out, GPtrArray *nodes)
{
    g_string_append_printf(out, "static const Node NODES[%u] = {\n", nodes->len);
    for (guint index = 0; index < nodes->len; index++) {
        const Node *node = nodes->pdata[index];
        g_string_append_printf(out, "    {%d, ", (int)node->kind);
        write_spelling(out, node->key);
        write_spelling(out, node->value);
        write_link(out, nodes, node->parent);
        write_link(out, nodes, node->first);
        write_link(out, nodes, node->next);
        g_string_append(out, "},\n");
    }
    g_string_append(out, "};\n");
}

/* The C that defines BOOKS, of pocket/books.h. */
static char *books_source(void)
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    g_autoptr(GString) books = g_string_new(NULL);
    GString *out = g_string_new("#include \"api/pocket/books.h\"\n");
    for (int index = 0; rulebook_at(index); index++) {
        const RulebookFile *file = rulebook_file(rulebook_at(index));
        gather(nodes, file->settings);
        if (file->library)
            gather(nodes, file->library);
        g_string_append_printf(out, "extern const Rulebook %s_rulebook;\n", file->rulebook->name);
        g_string_append_printf(books, "    {&%s_rulebook, ", file->rulebook->name);
        write_link(books, nodes, file->settings);
        write_link(books, nodes, file->library);
        g_string_append_printf(books, "%d},\n", file->centimetres);
    }
    write_nodes(out, nodes);
    g_string_append_printf(out, "const CompiledBook BOOKS[MAX_BOOKS] = {\n%s};\n", books->str);
    return g_string_free(out, false);
}

static bool write_file(const char *path, char *text)
{
    g_autoptr(GError) error = NULL;
    bool written = g_file_set_contents(path, text, -1, &error);
    if (!written)
        g_printerr("%s\n", error->message);
    g_free(text);
    return written;
}

static json_t *catalogues_json(void)
{
    json_t *catalogues = json_object();
    for_each_language (language) {
        speak(language);
        json_object_set_new(catalogues, language_code(language), catalogue_json());
    }
    return catalogues;
}

int main(int count, char **arguments)
{
    bool done = count == 3 && write_file(arguments[1], books_source()) &&
                write_file(arguments[2], json_finish(catalogues_json()));
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
