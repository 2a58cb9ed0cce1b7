/* How fair generated battles are on dice that their making never saw: the table in docs/benchmarks.md. */
#include <glib.h>
#include <hetman/generate.h>
#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static const char USAGE[] =
    "Usage: fairness_bench COUNT BATTLES SEARCHED SEED [POINTS]\n"
    "Generates COUNT scenarios, of each ruleset and mission in turn, from seeds SEED and on. Each is then played\n"
    "BATTLES times by the usual players and SEARCHED times, which may be 0, by search_quick on both sides.\n"
    "A line for each scenario goes to standard error.\n";

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(hm_scenario, hm_scenario_free)

/* Of the attacker, in a hundred of the battles that were won, and with what sampling alone adds to its square. */
typedef struct Odds {
    double share, variance, draws;
} Odds;

typedef struct Record {
    int count, fair;
    double shares, misses, true_squares, draws;
} Record;

typedef struct Row {
    const char *name;
    Record usual, searched;
    double seconds, slowest, core_seconds;
} Row;

static json_t *report_of(hm_study *study, hm_error *const *error)
{
    if (!study) {
        fprintf(stderr, "fairness_bench: %s\n", hm_error_message(*error));
        exit(1);
    }
    g_autofree char *text = hm_study_report(study, HM_JSON);
    hm_study_free(study);
    return json_loads(text, 0, NULL);
}

static const char *text_of(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static const char *name_at(const json_t *object, const char *list, size_t index)
{
    return text_of(json_array_get(json_object_get(object, list), index), "name");
}

static Odds simulate(const json_t *battle, const char *player, uint32_t battles, uint64_t seed)
{
    hm_error *error = NULL;
    g_autoptr(hm_scenario) scenario = hm_scenario_parse(text_of(battle, "text"), "generated", NULL, &error);
    for (int side = 1; scenario && player && side <= 2; side++) {
        g_autofree char *assignment = g_strdup_printf("%d=%s", side, player);
        hm_scenario_set_player(scenario, assignment, &error);
    }
    g_autoptr(json_t) found =
        report_of(error ? NULL : hm_simulate(scenario, &(hm_plan){seed, battles}, &error), &error);
    size_t attacker = json_is_true(json_object_get(json_array_get(json_object_get(battle, "sides"), 1), "attacks"));
    double wins =
        json_number_value(json_object_get(json_object_get(found, "wins"), name_at(battle, "sides", attacker)));
    double draws = json_number_value(json_object_get(found, "draws"));
    double won = battles - draws;
    double share = won > 0 ? 100 * wins / won : 50;
    return (Odds){share, share * (100 - share) / fmax(won - 1, 1), 100 * draws / battles};
}

static void note(Record *record, Odds odds)
{
    double miss = fabs(odds.share - 50);
    record->count++;
    record->fair += miss <= 7;
    record->shares += odds.share;
    record->misses += miss;
    record->true_squares += miss * miss - odds.variance;
    record->draws += odds.draws;
}

static void print_record(const Record *record)
{
    if (record->count > 0)
        printf(" %.0f%% | %.0f%% | %.1f | %.1f | %.0f%% |", 100.0 * record->fair / record->count,
               record->shares / record->count, record->misses / record->count,
               sqrt(fmax(record->true_squares, 0) / record->count), record->draws / record->count);
    else
        fputs(" | | | | |", stdout);
}

static void print_table(const Row *rows, size_t count)
{
    puts("| Battles | Made | Within 43% to 57% | Attacker wins | Mean miss | RMS miss, less sampling | Draws "
         "| `search_quick`: within | Attacker wins | Mean miss | RMS miss, less sampling | Draws "
         "| Mean s | Slowest s | Mean core s |\n"
         "|---|---|---|---|---|---|---|---|---|---|---|---|---|---|---|");
    for (const Row *row = rows; row < rows + count; row++) {
        int made = row->usual.count;
        if (made == 0)
            continue;
        printf("| %s | %d |", row->name, made);
        print_record(&row->usual);
        print_record(&row->searched);
        printf(" %.1f | %.1f | %.1f |\n", row->seconds / made, row->slowest, row->core_seconds / made);
    }
}

typedef struct Options {
    guint64 count, battles, searched, seed, points;
} Options;

/* It adds to three rows: the whole, the ruleset's and the mission's. */
static void try_request(const hm_request *request, uint64_t seed, const Options *options, Row *const rows[3])
{
    hm_error *error = NULL;
    gint64 began = g_get_monotonic_time();
    clock_t work_began = clock();
    g_autoptr(json_t) battle = report_of(hm_generate(request, &(hm_plan){seed}, &error), &error);
    double seconds = (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;
    double core_seconds = (double)(clock() - work_began) / CLOCKS_PER_SEC;

    uint64_t fresh = HM_SEED_LIMIT - 1 - seed;
    Odds usual = simulate(battle, NULL, (uint32_t)options->battles, fresh);
    Odds searched =
        options->searched ? simulate(battle, "search_quick", (uint32_t)options->searched, fresh) : (Odds){NAN};
    fprintf(stderr,
            "%s: tilt %.0f after %.0f battles and %.1f core s; attacker %.1f%%, %.0f%% drawn; search_quick %.0f%%\n",
            text_of(battle, "command"), json_number_value(json_object_get(battle, "tilt")),
            json_number_value(json_object_get(battle, "battles")), core_seconds, usual.share, usual.draws,
            searched.share);
    for (int index = 0; index < 3; index++) {
        Row *row = rows[index];
        note(&row->usual, usual);
        if (options->searched)
            note(&row->searched, searched);
        row->seconds += seconds;
        row->slowest = fmax(row->slowest, seconds);
        row->core_seconds += core_seconds;
    }
}

static bool read_number(const char *text, guint64 least, guint64 *number)
{
    return g_ascii_string_to_unsigned(text, 10, least, G_MAXINT32 / 2, number, NULL);
}

int main(int count, char **arguments)
{
    Options options = {0};
    if (count < 5 || count > 6 || !read_number(arguments[1], 1, &options.count) ||
        !read_number(arguments[2], 1, &options.battles) || !read_number(arguments[3], 0, &options.searched) ||
        !read_number(arguments[4], 0, &options.seed) ||
        (count == 6 && !read_number(arguments[5], 1, &options.points))) {
        fputs(USAGE, stderr);
        return 2;
    }
    g_autofree char *listed = hm_generate_choices();
    g_autoptr(json_t) choices = json_loads(listed, 0, NULL);
    size_t rulesets = json_array_size(json_object_get(choices, "rulesets"));
    size_t missions = json_array_size(json_object_get(choices, "missions"));
    g_autofree Row *rows = g_new0(Row, 1 + rulesets + missions);
    rows[0].name = "All";
    for (size_t index = 0; index < options.count; index++) {
        size_t ruleset = index % rulesets;
        size_t mission = index / rulesets % missions;
        Row *const own[] = {rows, &rows[1 + ruleset], &rows[1 + rulesets + mission]};
        hm_request request = {.points = (int)options.points};
        request.rules = own[1]->name = name_at(choices, "rulesets", ruleset);
        request.mission = own[2]->name = name_at(choices, "missions", mission);
        try_request(&request, options.seed + index, &options, own);
    }
    print_table(rows, 1 + rulesets + missions);
    return 0;
}
