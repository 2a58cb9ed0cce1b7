#include "studies/generate/generator.h"

#include "engine/base/decimal.h"
#include "engine/wording/translate.h"
#include "formats/rulebook.h"
#include "studies/generate/armies.h"
#include "studies/generate/evening.h"

#include <math.h>

enum { DRAWN_LATER = -1 };
/* The first proposals share their mission and kind of country, so that each of those is as likely as the next to be
 * kept. Two own armies may not suit them at all, and so move on sooner. */
enum { ALIKE_PROPOSALS = 16, ALIKE_OF_OWN_ARMIES = 2 };

struct Generator {
    /* What was asked for. The last three may be DRAWN_LATER. */
    uint64_t seed;
    int32_t points; /* or 0 */
    Length width, depth;
    Country country;
    int32_t mission, attacker;

    Armies *armies;
    GMutex armies_lock; /* lists keep their prices, and one thread may play a candidate while another tries the next */
    Digest stamp;
    Evening *evening;
    GeneratedBattle battle;
};

/* Making a candidate. */

static int32_t given_or_drawn(int32_t given, Random *random, int32_t count)
{
    int32_t drawn = random_between(random, 0, count - 1);
    return given == DRAWN_LATER ? drawn : given;
}

/* An own army's listed points may be far from its worth, so later proposals take its price, or what lies between. It
 * cannot be cut down as a list would be, so its enemy grows instead. */
static int32_t points_to_match(const Armies *armies, const MissionSetup *setup, int32_t proposal)
{
    enum { MOST_WHEN_PITCHED = 80, MET_BY_THE_GROUND = 300 };
    double listed = armies->own_points > 0 ? armies->own_points : armies->own_price;
    const double choices[] = {listed, listed, listed, sqrt(listed * armies->own_price), armies->own_price};
    int32_t shortfall = mission_shortfall(setup, setup->is_own[1]);
    if (setup->mission == MISSION_PITCHED_BATTLE)
        shortfall = greater(lesser(shortfall, MOST_WHEN_PITCHED), shortfall - MET_BY_THE_GROUND);
    double points = choices[proposal % COUNT_OF(choices)] * ONE / (ONE - shortfall);
    return (int32_t)fmin(fmax(points, LEAST_POINTS), MOST_POINTS);
}

static int32_t points_of(const Generator *generator, const MissionSetup *setup, int32_t proposal)
{
    const Armies *armies = generator->armies;
    if (setup->is_own[0] && setup->is_own[1])
        return lesser(armies->own_points, MOST_POINTS);
    if (generator->points)
        return generator->points;
    return armies->own_price > 0 ? points_to_match(armies, setup, proposal) : drawn_points(generator->seed);
}

/* With no sides yet. */
static MissionSetup setup_of(const Generator *generator, Candidate candidate)
{
    int32_t proposal = candidate.proposal;
    Random own = random_for(generator->seed, LOT_REQUEST, (uint32_t)(PROPOSALS + proposal));
    const Entrant *entrants = generator->armies->entrants;
    bool is_alike = proposal < (entrants[0].own && entrants[1].own ? ALIKE_OF_OWN_ARMIES : ALIKE_PROPOSALS);
    Random alike = random_for(generator->seed, LOT_REQUEST, is_alike ? 0 : (uint32_t)proposal);
    MissionSetup setup = {.ruleset = generator->armies->ruleset,
                          .seed = random_word(&own),
                          .width = generator->width,
                          .depth = generator->depth,
                          .tilt = candidate.tilt,
                          .head_start = candidate.head_start};
    setup.mission = (Mission)given_or_drawn(generator->mission, &alike, MISSION_COUNT);
    setup.country = given_or_drawn(generator->country, &alike, country_count());
    int32_t attacker = given_or_drawn(generator->attacker, &alike, SIDES);
    setup.defender = (attacker + 1 + (generator->attacker == DRAWN_LATER ? proposal : 0)) % SIDES;
    for (int32_t side = 0; side < SIDES; side++)
        setup.is_own[side] = entrants[side].own != NULL;
    setup.points = points_of(generator, &setup, proposal);
    return setup;
}

/* Unless points were asked for, even the smallest own army gets an enemy. */
static Allowance allowance_of(const Generator *generator, const MissionSetup *setup, int32_t side)
{
    enum { ENOUGH_FOR_A_LIST = 300 };
    MissionSetup favoured = *setup;
    favoured.points = greater(setup->points, generator->points ? 0 : ENOUGH_FOR_A_LIST);
    favoured.tilt = side == 0 ? MOST_TILT : -MOST_TILT;
    return (Allowance){mission_points(setup, side), mission_points(&favoured, side)};
}

static json_t *draft_of(Generator *generator, Candidate candidate, GError **error)
{
    MissionSetup setup = setup_of(generator, candidate);
    g_mutex_lock(&generator->armies_lock);
    g_autoptr(Json) house_rules = json_of_node_as_written(generator->armies->house_rules);
    setup.house_rules = house_rules;
    const Allowance allowances[SIDES] = {allowance_of(generator, &setup, 0), allowance_of(generator, &setup, 1)};
    g_autoptr(Json) armies = armies_filled(generator->armies, setup.seed, allowances, error);
    g_mutex_unlock(&generator->armies_lock);
    if (!armies)
        return NULL;
    setup.house_rules = json_object_get(armies, "house_rules");
    for (int32_t side = 0; side < SIDES; side++)
        setup.sides[side] = json_array_get(json_object_get(armies, "sides"), (size_t)side);
    return mission_draft(&setup, error);
}

static LoadedScenario *read_draft(const json_t *draft, GError **error)
{
    g_auto(ScenarioSource) source = {document_new()};
    source.root = json_to_node(source.document, draft);
    return scenario_read(&source, error);
}

static LoadedScenario *make_cell(const void *generator, uint32_t cell, GError **error)
{
    g_autoptr(Json) draft = draft_of((Generator *)generator, candidate_in(cell), error);
    return draft ? read_draft(draft, error) : NULL;
}

static bool size_up(void *generator, Candidate candidate, Stakes *stakes)
{
    g_autoptr(LoadedScenario) loaded = make_cell(generator, cell_of(candidate), NULL);
    MissionSetup setup = setup_of(generator, candidate);
    if (loaded)
        *stakes = stakes_in(&loaded->opening, mission_most_head_start(&setup));
    return loaded != NULL;
}

/* Reading the request. */

static bool read_names(Generator *generator, const BattleRequest *request, GError **error)
{
    Mission mission = MISSION_COUNT;
    if ((request->ground && !country_named(request->ground, &generator->country, error)) ||
        (request->mission && !mission_named(request->mission, &mission, error)))
        return false;
    generator->mission = request->mission ? (int32_t)mission : DRAWN_LATER;
    if (request->attacker)
        generator->attacker = entrant_named(generator->armies, request->attacker, error);
    return !request->attacker || generator->attacker != NO_SIDE;
}

static bool check_field(const Ruleset *ruleset, Length width, Length depth, GError **error)
{
    Decimal inch = ruleset->field->inch;
    bool centimetres = rulebook_file(ruleset->rulebooks[0])->centimetres;
    if ((width == 0 && depth == 0) || (width >= LEAST_FIELD_WIDTH * inch && depth >= LEAST_FIELD_DEPTH * inch &&
                                       greater(width, depth) <= MOST_FIELD_LENGTH * inch))
        return true;
    return refuse_at(error, NOWHERE, _("The field must be at least %s wide and %s deep, and at most %s either way."),
                     length_numeral(LEAST_FIELD_WIDTH * inch, centimetres).text,
                     length_numeral(LEAST_FIELD_DEPTH * inch, centimetres).text,
                     length_numeral(MOST_FIELD_LENGTH * inch, centimetres).text);
}

static bool check_numbers(const BattleRequest *request, GError **error)
{
    if (request->points && (request->points < LEAST_POINTS || request->points > MOST_POINTS))
        return refuse_at(error, NOWHERE, _("A battle can be generated for %d to %d points a side."), LEAST_POINTS,
                         MOST_POINTS);
    return !request->share || (request->share >= LEAST_SHARE && request->share <= MOST_SHARE) ||
           refuse_at(error, NOWHERE, _("The handicap is the first side's share of the wins, from %d%% to %d%%."),
                     LEAST_SHARE, MOST_SHARE);
}

/* A drawn list or mission may not suit the points or the field, where another would. The first one's error is given. */
static bool find_start(Generator *generator, Candidate *start, GError **error)
{
    g_autoptr(GError) first_error = NULL;
    for (*start = (Candidate){0}; start->proposal < PROPOSALS; start->proposal++) {
        g_autoptr(LoadedScenario) loaded = make_cell(generator, cell_of(*start), first_error ? NULL : &first_error);
        if (loaded) {
            generator->stamp = battle_digest(&loaded->opening);
            return true;
        }
    }
    g_propagate_error(error, g_steal_pointer(&first_error));
    return false;
}

/* The command. */

static void add_option(GString *command, const char *option, const char *value)
{
    static const char PLAIN[] = G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-_.,=+";
    if (!value)
        return;
    g_autofree char *quoted = value[strspn(value, PLAIN)] ? g_shell_quote(value) : g_strdup(value);
    g_string_append_printf(command, " --%s %s", option, quoted);
}

static void add_number(GString *command, const char *option, int32_t value)
{
    if (value > 0)
        g_string_append_printf(command, " --%s %d", option, value);
}

static const char *army_word(const Entrant *entrant)
{
    return entrant->list && entrant->list->id ? entrant->list->id : entrant->typed ? entrant->typed : "";
}

/* What was drawn is left out, since naming it would stop the search from drawing it again. */
static char *command_of(const Generator *generator, const BattleRequest *request)
{
    if (request->armies[0].side || request->armies[1].side || request->house_rules || request->is_left_uneven)
        return NULL;
    const Entrant *entrants = generator->armies->entrants;
    g_autofree char *armies = g_strjoin(",", army_word(&entrants[0]), army_word(&entrants[1]), NULL);
    GString *command = g_string_new("hetman new");
    add_option(command, "rules", request->rules ? ruleset_name(generator->armies->ruleset) : NULL);
    add_number(command, "points", request->points);
    add_option(command, "armies", g_str_equal(armies, ",") ? NULL : armies);
    add_option(command, "ground", request->ground ? country_name(generator->country) : NULL);
    add_option(command, "mission", request->mission ? mission_name((Mission)generator->mission) : NULL);
    add_number(command, "attacker", generator->attacker + 1);
    char width[DECIMAL_TEXT_SIZE];
    char depth[DECIMAL_TEXT_SIZE];
    if (request->width)
        g_string_append_printf(command, " --field %sx%s", decimal_write(request->width, width),
                               decimal_write(request->depth, depth));
    add_number(command, "handicap", request->share == EVEN_SHARE ? 0 : request->share);
    for (const char *const *rule = request->assignments; rule && *rule; rule++)
        add_option(command, "rule", *rule);
    add_option(command, "lang", language_spoken() == ENGLISH ? NULL : language_code(language_spoken()));
    g_string_append_printf(command, " --seed %ju", (uintmax_t)request->seed);
    return g_string_free(command, false);
}

Generator *generator_new(const BattleRequest *request, GPtrArray *warnings, GError **error)
{
    g_autoptr(Generator) generator = g_new(Generator, 1);
    *generator = (Generator){request->seed, request->points, request->width, request->depth,
                             DRAWN_LATER,   DRAWN_LATER,     DRAWN_LATER};
    g_mutex_init(&generator->armies_lock);
    const Armies *armies = generator->armies =
        check_numbers(request, error) ? armies_open(request, warnings, error) : NULL;
    EveningTask task = {request->share ? request->share : EVEN_SHARE, .only_measures = request->is_left_uneven,
                        .size_up = size_up, .context = generator};
    if (!armies || !read_names(generator, request, error) ||
        !check_field(armies->ruleset, request->width, request->depth, error) ||
        !find_start(generator, &task.start, error))
        return NULL;
    if (request->points && armies->own_points > request->points)
        warn_at(warnings, NOWHERE,
                _("An army of your own has %d points, more than the %d asked for. It is kept whole."),
                armies->own_points, request->points);
    generator->evening = evening_new(&task);
    generator->battle.share_asked = request->is_left_uneven ? 0 : task.share;
    generator->battle.command = command_of(generator, request);
    return g_steal_pointer(&generator);
}

void generator_free(Generator *generator)
{
    if (!generator)
        return;
    armies_free(generator->armies);
    g_mutex_clear(&generator->armies_lock);
    evening_free(generator->evening);
    json_decref(generator->battle.draft);
    scenario_free(generator->battle.loaded);
    g_free(generator->battle.command);
    g_free(generator);
}

/* The experiment. */

static bool keep_choice(Generator *generator, const GArray *summaries, GError **error)
{
    GeneratedBattle *battle = &generator->battle;
    Candidate choice = evening_choice(generator->evening);
    MissionSetup setup = setup_of(generator, choice);
    battle->points = setup.points;
    battle->tilt = setup.tilt;
    battle->country = setup.country;
    battle->mission = setup.mission;
    battle->attacker = !setup.defender;
    memcpy(battle->is_own, setup.is_own, sizeof setup.is_own);

    battle->odds = g_array_index(summaries, Summary, summaries->len - 1);
    double won = (double)(battle->odds.results[0] + battle->odds.results[1]);
    battle->share = won > 0 ? estimate_share((double)battle->odds.results[0] / won, won) : (Estimate){0.5, 0, 1};
    battle->is_as_asked = !battle->share_asked || fabs(evening_miss(generator->evening)) <= SHARE_LEEWAY;

    battle->draft = draft_of(generator, choice, error);
    battle->loaded = battle->draft ? read_draft(battle->draft, error) : NULL;
    return battle->loaded != NULL;
}

static bool plan_tour(void *context, const GArray *summaries, Tour *tour, GError **error)
{
    Generator *generator = context;
    evening_plan(generator->evening, tour);
    return tour->visits->len > 0 || keep_choice(generator, summaries, error);
}

Cells generator_cells(Generator *generator)
{
    return (Cells){CELLS, make_cell, plan_tour, generator, generator->stamp, .cost_alike = true};
}

const GeneratedBattle *generator_battle(const Generator *generator)
{
    return generator->battle.loaded ? &generator->battle : NULL;
}
