#include "cli/command.h"

#include <hetman/import.h>
#include <stdio.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_import, hm_import_free)

static int run(const Command *command, char **arguments)
{
    g_autofree char *encoding = NULL;
    g_autofree char *output = NULL;
    const GOptionEntry options[] = {
        {"encoding", 0, 0, G_OPTION_ARG_FILENAME, &encoding,
         N_("The file's encoding, such as windows-1250, if it is not UTF-8"), "NAME"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Write the army to a file"), "FILE"},
        {0}};
    g_auto(Invocation) call = {0};
    if (!invocation_read(&call, command, arguments, (Syntax){options, 1, 1}))
        return call.status;

    hm_error *error = NULL;
    g_autoptr(hm_import) import = hm_import_file(call.operands[0], encoding, &error);
    if (!import)
        return report_error(error);
    for (size_t index = 0; hm_import_warning(import, index); index++)
        print_warning(hm_import_warning(import, index));
    if (!output)
        return finish(hm_import_describe(import, call.format), &error);
    return hm_import_save(import, output, call.format, &error) ? EXIT_DONE : report_error(error);
}

const Command import_command = {"import", "FILE",
                                N_("Turn a spreadsheet (CSV, TSV) or a roster (.ros, .rosz, JSON) into an army file"),
                                "hetman import army.csv --output army.yaml", run};
