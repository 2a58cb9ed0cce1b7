#include "hosts/cli/game/game.h"

#include <stdio.h>
#include <string.h>

static const Command *const SUBCOMMANDS[] = {
    &game_new_command,    &game_orders_command, &game_show_command,
    &game_log_command,    &game_odds_command,   &game_hint_command,
    &game_dice_command,   &game_umpire_command, &game_undo_command,
    &game_ask_command,    &game_cards_command,  &game_next_command,
    &game_end_command,    &game_luck_command,   &game_export_command,
    &game_import_command, &game_verify_command, NULL,
};

static const char *short_name(const Command *subcommand)
{
    return strchr(subcommand->name, ' ') + 1;
}

static void write_usage(FILE *out, const Command *command)
{
    fprintf(out, _("Usage:\n  hetman game %s [--json]\n\n%s\n\n"), command->operands, _(command->summary));
    for (const Command *const *subcommand = SUBCOMMANDS; *subcommand; subcommand++)
        fprintf(out, "  %-7s %s\n", short_name(*subcommand), _((*subcommand)->summary));
    fprintf(out, _("\n'hetman game ACTION --help' says more.\n\nExample:\n  %s\n"), command->example);
}

static int run(const Command *command, char **arguments)
{
    const char *word = arguments[1];
    if (!word || g_str_equal(word, "--help") || g_str_equal(word, "-h")) {
        write_usage(word ? stdout : stderr, command);
        return word ? EXIT_DONE : EXIT_BAD_INPUT;
    }
    for (const Command *const *subcommand = SUBCOMMANDS; *subcommand; subcommand++)
        if (g_str_equal(word, short_name(*subcommand)))
            return (*subcommand)->run(*subcommand, arguments + 1);
    return usage_error(_("There is no command 'game %s'. 'hetman game --help' lists them."), word);
}

const Command game_command = {"game", "ACTION FILE", N_("Keep a game in a file, and play it a turn at a time"),
                              "hetman game new river-crossing war.game", run};
