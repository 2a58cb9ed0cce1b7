#include "hosts/cli/command.h"

#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <string.h>

#define ENTRY(name) extern const Command name##_commands[];
#include "commands.def"
#undef ENTRY

static const Command *const SUBJECTS[] = {
#define ENTRY(name) name##_commands,
#include "commands.def"
#undef ENTRY
};

static int by_name(const void *one, const void *other)
{
    return strcmp(((const Command *)one)->name, ((const Command *)other)->name);
}

static GSList *all_commands(void)
{
    GSList *commands = NULL;
    for (size_t subject = 0; subject < G_N_ELEMENTS(SUBJECTS); subject++)
        for (const Command *command = SUBJECTS[subject]; command->name; command++)
            commands = g_slist_insert_sorted(commands, (Command *)command, by_name);
    return commands;
}

static void write_usage(FILE *out)
{
    fputs(_("Hetman: a referee, solo opponent and odds engine for tabletop mass battles.\n\n"
            "Usage: hetman COMMAND [OPTION...]\n\n"),
          out);
    g_autoptr(GSList) commands = all_commands();
    for (const GSList *item = commands; item; item = item->next) {
        const Command *command = item->data;
        fprintf(out, "  %-9s %s\n", command->name, _(command->summary));
    }
    fputs(_("\n'hetman COMMAND --help' says more.\n\nExample:\n  hetman battle river-crossing --map end.png\n"), out);
}

static int run_command(char **arguments)
{
    g_autoptr(GSList) commands = all_commands();
    const GSList *found = g_slist_find_custom(commands, &(Command){arguments[0]}, by_name);
    if (found)
        return command_run(found->data, arguments);
    return usage_error(_("There is no command '%s'. 'hetman --help' lists them."), arguments[0]);
}

static int dispatch(char **arguments)
{
    const char *word = arguments[0];
    if (!word) {
        write_usage(stderr);
        return EXIT_BAD_INPUT;
    }
    if (g_str_equal(word, "help") && arguments[1] && arguments[1][0] != '-')
        return run_command((char *[]){arguments[1], arguments[2] ? arguments[2] : "--help", "--help", NULL});
    if (g_str_equal(word, "--version"))
        printf("hetman %s\n", hm_version());
    else if (g_str_equal(word, "--help") || g_str_equal(word, "-h") || g_str_equal(word, "help"))
        write_usage(stdout);
    else
        return run_command(arguments);
    return EXIT_DONE;
}

int main(int count, char **arguments)
{
    /* Text is UTF-8 and numbers keep their point in any locale, so that output can be read back. */
    setlocale(LC_CTYPE, "C.UTF-8");
    /* A limit on the size of files is then reported as a full disk is. */
    signal(SIGXFSZ, SIG_IGN);
    arguments += count > 0;
    int status = choose_language(arguments) ? dispatch(arguments) : EXIT_BAD_INPUT;
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    fprintf(stderr, _("hetman: The output could not be written: %s.\n"), _(g_strerror(errno)));
    return EXIT_FAILED;
}
