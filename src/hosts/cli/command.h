/* What the commands share. Each src/hosts/cli/commands/NAME.c defines NAME_commands, which ends with an empty row.
 * A process runs one command, so the values of its options are kept in static variables. */
#pragma once

#include <glib.h>
#include <hetman/campaign.h>
#include <hetman/game.h>
#include <hetman/language.h>
#include <jansson.h>
#include <stdio.h>

#define _(text) hm_translate(text) // NOLINT(bugprone-reserved-identifier): gettext's own convention
#define N_(text) (text)

enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_BAD_INPUT = 2 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_scenario, hm_scenario_free)

/* One run of a command. */
typedef struct Invocation {
    const struct Command *command;
    GStrv operands; /* what is left once the options are taken out */
    int operand_count;
    hm_format format;
    GStrv house_rules;
    char *help; /* the command's help, if --help was given */
    /* Whatever a command puts here is released when it ends. */
    hm_game *game;
    hm_campaign *campaign;
    hm_error *error;
} Invocation;

typedef struct Command {
    const char *name, *operands, *summary, *example;
    int (*run)(Invocation *call); /* returns the exit status */
    int fewest_operands, most_operands;
    const GOptionEntry *options;   /* besides --json, --lang, --help and --rule; may be NULL */
    int (*open)(Invocation *call); /* optional: `run` follows only if this gives EXIT_DONE */
    bool takes_house_rules;
    bool handles_help;                /* the command prints `help` itself */
    const struct ActionList *actions; /* in place of `run` */
} Command;

/* The commands within one, as "game new" is within "game". */
typedef struct ActionList {
    const Command *commands; /* ending with an empty row */
    int name_width;
    const char *usage, *more_help, *unknown; /* messages */
    const Command *usual;                    /* optional: it takes the arguments when they name no action */
} ActionList;

/* `arguments` begin with its name. Returns the exit status. */
int command_run(const Command *command, char **arguments);

/* Each of these prints to standard error and returns the exit status. */
int usage_error(const char *format, ...) G_GNUC_PRINTF(1, 2);
int report_error(const Invocation *call);
void print_warning(const char *text);

/* On one line. Takes the reference. */
void print_json(json_t *json);
/* Prints and frees `output`, or if it is NULL reports the call's error. Returns the exit status. */
int finish(const Invocation *call, char *output);

/* Loads the first operand with the house rules and `players`, which may be NULL, and prints its warnings. */
hm_scenario *open_scenario(Invocation *call, char **players);
hm_scenario *with_warnings_printed(hm_scenario *scenario);

#define PLAYER_OPTION(players) \
    { \
        "player", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &(players), N_("Who commands a side or a wing"), \
            "SIDE[/WING]=PLAYER" \
    }

/* An option's whole number from `least` to `most`. With `text` NULL, `count` keeps its value. False after
 * a usage error. */
bool read_count(const char *option, const char *text, uint64_t least, uint64_t most, uint64_t *count);
/* With `text` NULL, draws one. */
bool read_seed(const char *text, uint64_t *seed);
/* Adds to an array of int32_t the numbers between spaces, commas or plus signs. */
bool read_faces(char **operands, uint64_t most, GArray *faces);

/* Under mpirun, false for every rank but the first, which alone prints results and writes files. */
bool is_first_rank(void);

/* Speaks the language of --lang, which it takes out of the arguments, or else of the environment. False after a usage
 * error. */
bool choose_language(char **arguments);

/* Two players at one keyboard may enter each other's dice, but where there are allies each rolls for his own units. */
static inline bool may_enter_dice(const hm_game *game, const char *side, hm_error **error)
{
    return !hm_game_commander(game, HM_SEAT_WINGS, &(hm_commander){0}) || hm_game_may_roll(game, side, error);
}
