/* One row of the table in docs/search.md: a player against another, each battle played again with the sides swapped. */
#include "generate.h"

#include "formats/scenario.h"
#include "studies/simulation/estimate.h"

#include <stdio.h>
#include <time.h>

static const char USAGE[] = "Usage: match_bench PLAYER OPPONENT SCENARIO BATTLES SEED\n"
                            "SCENARIO is a file or an example; or fantasy, medieval or pool, for a new generated\n"
                            "scenario in each pair of battles. BATTLES is even.\n"
                            "The row so far goes to standard error as it runs.\n";

typedef struct Match {
    int wins, draws, losses, turns;
    double lead;
} Match;

static LoadedScenario *load(const char *name, guint32 seed, GError **error)
{
    g_auto(ScenarioSource) source = {0};
    g_autofree char *text = generate_scenario(name, seed);
    bool opened = text ? scenario_source_parse(&source, text, name, error) : scenario_source_open(&source, name, error);
    return opened ? scenario_read(&source, error) : NULL;
}

static void play_pair(const Battle *opening, PlayerKind player, PlayerKind opponent, Seed seed, Match *match)
{
    g_autofree void *block = g_malloc(battle_size(opening->ruleset, opening->state->capacity));
    g_autofree void *workspace = g_malloc(player_workspace_size(opening));
    for (int32_t side = 0; side < SIDES; side++) {
        Battle battle = battle_copy(opening, block);
        play_out(&battle, (PlayerKind[]){side == 0 ? player : opponent, side == 0 ? opponent : player}, seed,
                 workspace);
        match->wins += battle.state->winner == side;
        match->draws += battle.state->winner == NO_SIDE;
        match->losses += battle.state->winner == !side;
        match->turns += battle.state->turn;
        match->lead += (double)(battle.state->sides[side].score - battle.state->sides[!side].score) / ONE;
    }
}

/* Wilson's 95% interval. It is a little wide, since draws and swapping sides both lessen the spread. */
static void print_row(FILE *out, char **arguments, const Match *match)
{
    double count = match->wins + match->draws + match->losses;
    Estimate score = estimate_share((match->wins + match->draws / 2.0) / count, count);
    g_autofree char *name = g_path_get_basename(arguments[3]);
    fprintf(out, "| `%s` | `%s` | %s | %.0f | %d, %d, %d | %.1f%% | %.1f to %.1f | %+.0f | %.3f |\n", arguments[1],
            arguments[2], name, count, match->wins, match->draws, match->losses, 100 * score.value, 100 * score.low,
            100 * score.high, match->lead / count, (double)clock() / CLOCKS_PER_SEC / match->turns);
}

static bool player_named(const char *name, PlayerKind *kind)
{
    for (*kind = 0; PLAYER_NAMES[*kind]; ++*kind)
        if (g_str_equal(PLAYER_NAMES[*kind], name))
            return true;
    return false;
}

int main(int count, char **arguments)
{
    enum { MOST = 1000000, PAIRS_A_REPORT = 10 };
    PlayerKind player, opponent;
    guint64 battles, seed;
    if (count != 6 || !player_named(arguments[1], &player) || !player_named(arguments[2], &opponent) ||
        !g_ascii_string_to_unsigned(arguments[4], 10, 2, MOST, &battles, NULL) || battles % 2 != 0 ||
        !g_ascii_string_to_unsigned(arguments[5], 10, 0, G_MAXUINT32 / MOST - 1, &seed, NULL)) {
        fputs(USAGE, stderr);
        return 2;
    }
    Match match = {0};
    for (uint32_t pair = 0; pair < battles / 2; pair++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(LoadedScenario) loaded = load(arguments[3], (guint32)seed * MOST + pair, &error);
        if (!loaded) {
            fprintf(stderr, "%s\n", error->message);
            return 2;
        }
        play_pair(&loaded->opening, player, opponent, (Seed){seed, pair}, &match);
        if ((pair + 1) % PAIRS_A_REPORT == 0 && pair + 1 < battles / 2)
            print_row(stderr, arguments, &match);
    }
    print_row(stdout, arguments, &match);
    return 0;
}
