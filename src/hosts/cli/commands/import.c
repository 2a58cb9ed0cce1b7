#include "hosts/cli/command.h"

#include <hetman/import.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_import, hm_import_free)

static char *encoding, *output, *profiles;
static GStrv mappings;
static gboolean stock_profiles;

static const GOptionEntry OPTIONS[] = {
    {"encoding", 0, 0, G_OPTION_ARG_FILENAME, &encoding,
     N_("The file's encoding, such as windows-1250, if it is not UTF-8"), "NAME"},
    {"mapping", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &mappings,
     N_("Your own mapping of what special rules and equipment become; may be repeated"), "FILE"},
    {"profiles", 0, 0, G_OPTION_ARG_FILENAME, &profiles,
     N_("Another army, whose profiles go to its namesakes that have none"), "FILE"},
    {"stock-profiles", 0, 0, G_OPTION_ARG_NONE, &stock_profiles,
     N_("Give units with no profile the nearest of Hetman's own rough ones")},
    {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Write the army to a file"), "FILE"},
    {0}};

static int run(Invocation *call)
{
    size_t mapping_count = mappings ? g_strv_length(mappings) : 0;
    g_autofree hm_import_source *sources = g_new0(hm_import_source, mapping_count);
    for (size_t index = 0; index < mapping_count; index++)
        sources[index].name = mappings[index];
    const hm_import_options choices = {encoding, sources, mapping_count,
                                       profiles ? &(hm_import_source){profiles} : NULL, stock_profiles};
    g_autoptr(hm_import) import = hm_import_read(&(hm_import_source){call->operands[0]}, &choices, &call->error);
    if (!import)
        return report_error(call);
    for (size_t index = 0; hm_import_warning(import, index); index++)
        print_warning(hm_import_warning(import, index));
    if (!output)
        return finish(call, hm_import_describe(import, call->format));
    return hm_import_save(import, output, call->format, &call->error) ? EXIT_DONE : report_error(call);
}

const Command import_commands[] = {
    {"import", "FILE", N_("Turn a spreadsheet, a roster or a list in text into an army file"),
     "hetman import army.csv --output army.yaml", run, 1, 1, OPTIONS},
    {0},
};
