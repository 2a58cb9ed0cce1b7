/* The table of army lists in docs/benchmarks.md: each against the rest of its ruleset's, with the cards on both sides.
 */
#include "matches/contest.h"

#include "formats/army_list.h"
#include "studies/generate/mission.h"

#include <stdio.h>

static const char USAGE[] = "Usage: lists_bench RULES FILLS SEED [LIST...]\n"
                            "Each pair of lists is filled FILLS times, at 1,000 to 1,500 points. Each pair of armies\n"
                            "fights from both edges, on open ground and in a generated pitched battle. Each LIST is a\n"
                            "file that joins the bundled lists.\n";

enum { OPEN, GENERATED, GROUNDS };

typedef struct Entrant {
    ArmyList *list;
    Match matches[GROUNDS];
    Match *against; /* each of the others, on both grounds */
    int units, armies;
} Entrant;

static void *or_exit(void *result, GError *const *error)
{
    if (!result) {
        fprintf(stderr, "%s\n", (*error)->message);
        exit(2);
    }
    return result;
}

static json_t *open_draft(const MissionSetup *setup)
{
    return json_pack("{ss sO s[OO]}", "rules", ruleset_name(setup->ruleset), "house_rules", setup->house_rules, "sides",
                     setup->sides[0], setup->sides[1]);
}

static LoadedScenario *scenario_on(int ground, const MissionSetup *setup)
{
    g_autoptr(GError) error = NULL;
    json_t *draft = ground == OPEN ? open_draft(setup) : or_exit(mission_draft(setup, &error), &error);
    g_auto(ScenarioSource) source = {.document = document_new()};
    source.root = json_to_node(source.document, draft);
    json_decref(draft);
    return or_exit(scenario_read(&source, &error), &error);
}

static void add_result(Match *match, const Match *result, bool reversed)
{
    match->wins += reversed ? result->losses : result->wins;
    match->draws += result->draws;
    match->losses += reversed ? result->wins : result->losses;
}

static json_t *fill_side(Entrant *entrant, const char *name, int32_t points, uint64_t seed, json_t *traits)
{
    g_autoptr(GError) error = NULL;
    json_t *army = or_exit(army_list_army(entrant->list, points, seed, &error), &error);
    json_t *side = json_pack("{ss sO}", "name", name, "units", json_object_get(army, "units"));
    json_object_update(traits, json_object_get(army, "traits"));
    entrant->units += (int)json_array_size(json_object_get(army, "units"));
    entrant->armies++;
    json_decref(army);
    return side;
}

static void play_fill(Entrant *entrants, const int pair[SIDES], uint64_t seed)
{
    Random random = random_for(seed, LOT_REQUEST, 0);
    MissionSetup setup = {.ruleset = entrants->list->ruleset, .seed = seed, .mission = MISSION_PITCHED_BATTLE};
    setup.points = 50 * random_between(&random, 20, 30);
    setup.country = random_between(&random, 0, country_count() - 1);
    json_t *house_rules = json_pack("{s{}}", "traits");
    json_t *sides[SIDES];
    for (int side = 0; side < SIDES; side++)
        sides[side] = fill_side(&entrants[pair[side]], side == 0 ? "A" : "B", setup.points,
                                SIDES * seed + (uint64_t)side, json_object_get(house_rules, "traits"));
    setup.house_rules = house_rules;
    for (int ground = 0; ground < GROUNDS; ground++)
        for (int32_t edge = 0; edge < SIDES; edge++) {
            setup.sides[edge] = sides[0];
            setup.sides[!edge] = sides[1];
            g_autoptr(LoadedScenario) loaded = scenario_on(ground, &setup);
            Match result = {0};
            match_play(&result, loaded, edge, PLAYER_USUAL, PLAYER_USUAL,
                       (Seed){seed, (uint32_t)(SIDES * ground + edge)});
            for (int side = 0; side < SIDES; side++) {
                add_result(&entrants[pair[side]].matches[ground], &result, side == 1);
                add_result(&entrants[pair[side]].against[pair[!side]], &result, side == 1);
            }
        }
    json_decref(sides[0]);
    json_decref(sides[1]);
    json_decref(house_rules);
}

static void print_row(const Entrant *entrants, int count, const Entrant *entrant)
{
    Match all = {0};
    printf("| %s | %.1f ", entrant->list->name, (double)entrant->units / entrant->armies);
    for (int ground = 0; ground < GROUNDS; ground++) {
        const Match *match = &entrant->matches[ground];
        printf("| %.0f%%, %.0f%% ", 100 * match_score(match).value,
               100.0 * match->wins / greater(match->wins + match->losses, 1));
        add_result(&all, match, false);
    }
    const Match *worst = NULL;
    for (const Match *match = entrant->against; match < entrant->against + count; match++)
        if (match_battles(match) > 0 && (!worst || match_score(match).value < match_score(worst).value))
            worst = match;
    printf("| %.1f%% | %d | %.0f%% against %s |\n", 100 * match_score(&all).value, match_battles(&all),
           100 * match_score(worst).value, entrants[worst - entrant->against].list->name);
}

int main(int argument_count, char **arguments)
{
    enum { MOST = 100000, FIRST_FILE = 4 };
    guint64 fills, seed;
    if (argument_count < FIRST_FILE || !ruleset_named(arguments[1]) ||
        !g_ascii_string_to_unsigned(arguments[2], 10, 1, MOST, &fills, NULL) ||
        !g_ascii_string_to_unsigned(arguments[3], 10, 0, MOST, &seed, NULL)) {
        fputs(USAGE, stderr);
        return 2;
    }
    g_auto(GStrv) ids = army_list_ids(ruleset_named(arguments[1]));
    int bundled = (int)g_strv_length(ids);
    int count = bundled + argument_count - FIRST_FILE;
    g_autofree Entrant *entrants = g_new0(Entrant, (size_t)count);
    g_autofree Match *table = g_new0(Match, (size_t)(count * count));
    for (int index = 0; index < count; index++) {
        g_autoptr(GError) error = NULL;
        const char *name = index < bundled ? ids[index] : arguments[FIRST_FILE + index - bundled];
        entrants[index] =
            (Entrant){or_exit(army_list_open(name, NULL, &error), &error), .against = table + (ptrdiff_t)index * count};
    }
    uint64_t next_seed = seed << 32;
    for (int one = 0; one < count; one++)
        for (int other = one + 1; other < count; other++)
            for (guint64 fill = 0; fill < fills; fill++)
                play_fill(entrants, (int[]){one, other}, next_seed++);
    puts("| List | Units | Open ground | Generated ground | Score | Battles | Worst match "
         "|\n|---|---|---|---|---|---|---|");
    for (int index = 0; count > 1 && index < count; index++)
        print_row(entrants, count, &entrants[index]);
    for (int index = 0; index < count; index++)
        army_list_free(entrants[index].list);
    return 0;
}
