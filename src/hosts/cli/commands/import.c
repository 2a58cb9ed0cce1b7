#include "hosts/cli/command.h"

#include <hetman/import.h>
#include <stdio.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_import, hm_import_free)

static int run(const Command *command, char **arguments)
{
    g_autofree char *encoding = NULL;
    g_autofree char *output = NULL;
    g_autofree char *profiles = NULL;
    g_auto(GStrv) mappings = NULL;
    gboolean stock_profiles = false;
    const GOptionEntry options[] = {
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
    g_auto(Invocation) call = {0};
    if (!invocation_read(&call, command, arguments, (Syntax){options, 1, 1}))
        return call.status;

    size_t mapping_count = mappings ? g_strv_length(mappings) : 0;
    g_autofree hm_import_source *sources = g_new0(hm_import_source, mapping_count);
    for (size_t index = 0; index < mapping_count; index++)
        sources[index].name = mappings[index];
    const hm_import_options choices = {encoding, sources, mapping_count,
                                       profiles ? &(hm_import_source){profiles} : NULL, stock_profiles};
    hm_error *error = NULL;
    g_autoptr(hm_import) import = hm_import_read(&(hm_import_source){call.operands[0]}, &choices, &error);
    if (!import)
        return report_error(error);
    for (size_t index = 0; hm_import_warning(import, index); index++)
        print_warning(hm_import_warning(import, index));
    if (!output)
        return finish(hm_import_describe(import, call.format), &error);
    return hm_import_save(import, output, call.format, &error) ? EXIT_DONE : report_error(error);
}

const Command import_command = {"import", "FILE",
                                N_("Turn a spreadsheet, a roster or a list in text into an army file"),
                                "hetman import army.csv --output army.yaml", run};
