/* The subcommands for a game with real miniatures. */
#include "hosts/cli/game/game.h"

#include <hetman/table.h>
#include <stdio.h>
#include <unistd.h>

typedef struct DiceChoice {
    char *text;
    gboolean roll;
    GArray *faces;
    hm_dice dice;
} DiceChoice;

static void dice_choice_clear(DiceChoice *choice)
{
    g_free(choice->text);
    g_clear_pointer(&choice->faces, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(DiceChoice, dice_choice_clear)

#define DICE_OPTION(choice) \
    { \
        "dice", 0, 0, G_OPTION_ARG_FILENAME, &(choice).text, N_("Use your own dice, in the order thrown"), "3,4" \
    }
#define ROLL_OPTION(choice) \
    { \
        "roll", 0, 0, G_OPTION_ARG_NONE, &(choice).roll, N_("Use the game's dice"), NULL \
    }

/* `dice` is left NULL if neither option is given. */
static bool read_dice(DiceChoice *choice, bool by_hand, const hm_dice **dice)
{
    if ((choice->text || by_hand) && choice->roll) {
        usage_error(_("Use either your own dice or --roll."));
        return false;
    }
    choice->faces = g_array_sized_new(false, false, sizeof(int32_t), 1);
    if (choice->text && !read_faces((char *[]){choice->text, NULL}, UINT8_MAX, choice->faces))
        return false;
    choice->dice = (hm_dice){choice->roll ? NULL : (const int32_t *)choice->faces->data, choice->faces->len};
    *dice = choice->text || choice->roll || by_hand ? &choice->dice : NULL;
    return true;
}

static int run_ask(const Command *command, char **arguments)
{
    g_auto(Sitting) sitting = {0};
    g_auto(DiceChoice) choice = {0};
    gboolean apply = false;
    const GOptionEntry options[] = {
        DICE_OPTION(choice),
        ROLL_OPTION(choice),
        {"apply", 0, 0, G_OPTION_ARG_NONE, &apply, N_("Settle it, and ask for each roll as it comes"), NULL},
        {0},
    };
    const hm_dice *dice = NULL;
    if (!sitting_open(&sitting, command, arguments, (Syntax){options, 2, G_MAXINT}))
        return sitting.call.status;
    if (!read_dice(&choice, apply, &dice))
        return EXIT_BAD_INPUT;
    char **operands = sitting.call.operands;
    return finish(hm_game_ask(sitting.game, operands[1], (const char *const *)operands + 2, dice, sitting.call.format,
                              &sitting.error),
                  &sitting.error);
}

/* -1 for anything but a yes or a no. */
static int answer_in(const char *word)
{
    static const char *const WORDS[] = {"no", "yes", "n", "y"};
    for (int index = 0; index < (int)G_N_ELEMENTS(WORDS); index++)
        if (g_ascii_strcasecmp(word, WORDS[index]) == 0 || hm_is_alias(word, WORDS[index]))
            return index % 2;
    return -1;
}

/* -1 at the end of the input. */
static int hear_answer(const char *question)
{
    g_autofree char *line = NULL;
    size_t room = 0;
    int answer = -1;
    do {
        printf(_("%s [y/n] "), question);
        fflush(stdout);
    } while (getline(&line, &room, stdin) >= 0 && (answer = answer_in(g_strstrip(line))) < 0);
    return answer;
}

static int converse(Sitting *sitting, const char *unit, GArray *answers)
{
    bool at_terminal = sitting->call.format == HM_TEXT && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    for (bool settled = false;;) {
        g_autofree char *text = hm_game_card_order(sitting->game, unit, (const bool *)answers->data, answers->len,
                                                   &settled, sitting->call.format, &sitting->error);
        if (!text || settled || !at_terminal)
            return finish(g_steal_pointer(&text), &sitting->error);
        int answer = hear_answer(g_strchomp(text));
        if (answer < 0)
            return finish(g_strdup("\n"), NULL);
        g_array_append_vals(answers, &(bool){answer}, 1);
    }
}

static int run_game_cards(const Command *command, char **arguments)
{
    g_auto(Sitting) sitting = {0};
    const GOptionEntry options[] = {SIDE_OPTION(sitting, N_("With no unit: whose cards to deal and list")), {0}};
    if (!sitting_open(&sitting, command, arguments, (Syntax){options, 1, G_MAXINT}))
        return sitting.call.status;
    char **operands = sitting.call.operands;
    if (!operands[1])
        return finish(hm_game_deal(sitting.game, sitting.side, sitting.call.format, &sitting.error), &sitting.error);
    if (sitting.side)
        return usage_error(_("Name a unit or a side, not both."));
    g_autoptr(GArray) answers = g_array_new(false, false, sizeof(bool));
    for (char **word = operands + 2; *word; word++) {
        if (answer_in(*word) < 0)
            return usage_error(_("'%s' is not yes or no. Put quotes round a name of several words."), *word);
        g_array_append_vals(answers, &(bool){answer_in(*word)}, 1);
    }
    return converse(&sitting, operands[1], answers);
}

static int run_next(const Command *command, char **arguments)
{
    g_auto(Sitting) sitting = {0};
    g_auto(DiceChoice) choice = {0};
    const GOptionEntry options[] = {DICE_OPTION(choice), ROLL_OPTION(choice), {0}};
    const hm_dice *dice = NULL;
    if (!sitting_open(&sitting, command, arguments, (Syntax){options, 1, 1}))
        return sitting.call.status;
    if (!read_dice(&choice, false, &dice))
        return EXIT_BAD_INPUT;
    return sitting_finish(&sitting, hm_game_next(sitting.game, dice, &sitting.error), HM_GAME_NEWS);
}

static int run_end(const Command *command, char **arguments)
{
    g_auto(Sitting) sitting = {0};
    g_autofree char *winner = NULL;
    g_auto(GStrv) scores = NULL;
    const GOptionEntry options[] = {
        {"winner", 0, 0, G_OPTION_ARG_FILENAME, &winner, N_("A side, or 'draw'; by default the scores decide"), "SIDE"},
        {"score", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &scores, N_("A side's score; by default, the enemy's losses"),
         "SIDE=POINTS"},
        {0},
    };
    if (!sitting_open(&sitting, command, arguments, (Syntax){options, 1, 1}))
        return sitting.call.status;
    return sitting_finish(&sitting, hm_game_end(sitting.game, winner, (const char *const *)scores, &sitting.error),
                          HM_GAME_NEWS);
}

const Command game_ask_command = {
    "game ask", "FILE QUESTION [FACT=VALUE...]",
    N_("With miniatures: ask about units by name, and apply what the dice decide"),
    "hetman game ask night.game fantasy.break unit=Spearmen enemy=Ogres lost=3 --dice 3,4", run_ask};
const Command game_cards_command = {"game cards", "FILE [UNIT [yes|no...]]",
                                    N_("With miniatures: deal the enemy's cards, or find a unit's order"),
                                    "hetman game cards night.game Ogres yes no", run_game_cards};
const Command game_next_command = {"game next", "FILE", N_("With miniatures: go on to the next side's turn"),
                                   "hetman game next night.game", run_next};
const Command game_end_command = {"game end", "FILE", N_("With miniatures: end the game, with a winner and scores"),
                                  "hetman game end night.game --winner Crown --score Crown=620 --score Horde=310",
                                  run_end};
