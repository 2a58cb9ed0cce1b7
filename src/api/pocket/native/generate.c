/* Run at build time. It writes what the page needs from the native library: the rulebooks' settings as C, and the
 * catalogue of questions, keys and rules as JSON, by language. Usage: pocket_generate BOOKS.c CATALOGUE.json */
#include "api/pocket/native/generate.h"

#include "engine/wording/translate.h"
#include "render/catalogue.h"

#include <stdlib.h>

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
