/* The course of a war: how it begins, stands and ends (W1), and what its next battle is to be (W8, W9). */
#include "session/campaign/war.h"

#include "engine/wording/translate.h"
#include "formats/army_list.h"
#include "formats/rulebook.h"
#include "studies/generate/mission.h"
#include "studies/generate/request.h"

#include <stdlib.h>

static const Ruleset *field_ruleset(const Campaign *campaign)
{
    return ruleset_named(text_at(campaign->founding, "rules"));
}

static bool open_under(War *war, Campaign *campaign, const char *const *assignments, GError **error)
{
    *war = (War){campaign, json_object_get(campaign->record, "war"), document_new()};
    war->house_rules = json_to_node(war->document, campaign_house_rules(campaign));
    war->pricer = pricer_new(field_ruleset(campaign), war->house_rules, assignments, error);
    war->rules = war->pricer ? scenario_rules(pricer_scenario(war->pricer), &war_rulebook) : NULL;
    return war->pricer != NULL;
}

bool war_open(War *war, Campaign *campaign, GError **error)
{
    if (!can_wage_war(campaign, error))
        return false;
    if (!is_at_war(campaign))
        return refuse_at(error, NOWHERE, _("This campaign has no income until it takes up the rules of a war."));
    return open_under(war, campaign, NULL, error);
}

void war_clear(War *war)
{
    pricer_free(war->pricer);
    document_free(war->document);
    *war = (War){0};
}

bool can_wage_war(const Campaign *campaign, GError **error)
{
    bool has_rules = false;
    for (int index = 0; index < MAX_RULEBOOKS; index++)
        has_rules |= field_ruleset(campaign)->rulebooks[index] == &war_rulebook;
    if (!has_rules)
        return refuse_at(error, NOWHERE, _("A war needs rules with a field, and '%s' has none."),
                         text_at(campaign->founding, "rules"));
    for (int32_t side = 0; side < SIDES; side++)
        if (json_array_size(json_object_get(belligerent(campaign, side), "units")) == 0)
            return refuse_at(error, NOWHERE, _("A war needs two armies whose units are listed."));
    return true;
}

/* How it stands. */

static int32_t result_of(const War *war, int32_t battle)
{
    return (int32_t)json_integer_value(json_array_get(json_object_get(war->state, "results"), (size_t)battle));
}

static int32_t victories(const War *war, int32_t side)
{
    int32_t count = 0;
    for (int32_t battle = 0; battle < battles_fought(war); battle++)
        count += result_of(war, battle) == (side == 0 ? 1 : -1);
    return count;
}

static int32_t lead_of(const War *war, int32_t side)
{
    return victories(war, side) - victories(war, !side);
}

static const char *army_name(const War *war, int32_t side)
{
    return text_at(belligerent(war->campaign, side), "name");
}

bool war_is_over(const War *war)
{
    return war_is_decided(war->rules, lead_of(war, 0), battles_fought(war));
}

bool war_goes_on(const War *war, GError **error)
{
    g_autofree char *ending = war_is_over(war) ? front_text(war) : NULL;
    return !ending || refuse_at(error, NOWHERE, "%s", ending);
}

bool record_result(const War *war, const Scenario *battle, int32_t winner, GError **error)
{
    int32_t first_army = same_name(battle->sides[1].name, army_name(war, 0));
    if (!same_name(battle->sides[first_army].name, army_name(war, 0)) ||
        !same_name(battle->sides[!first_army].name, army_name(war, 1)))
        return refuse_at(error, NOWHERE, _("The battles of this war are between %s and %s."), army_name(war, 0),
                         army_name(war, 1));
    if (!war_goes_on(war, error))
        return false;
    json_array_append_new(json_object_get(war->state, "results"), json_integer(winner == NO_SIDE      ? 0
                                                                               : winner == first_army ? 1
                                                                                                      : -1));
    return true;
}

char *front_text(const War *war)
{
    int32_t leader = lead_of(war, 1) > 0;
    int32_t lead = lead_of(war, leader);
    const char *ahead = army_name(war, leader);
    const char *behind = army_name(war, !leader);
    int32_t won = victories(war, leader);
    int32_t lost = victories(war, !leader);
    if (lead >= war->rules->winning_lead)
        return g_strdup_printf(
            _("The war is over. It is won by %s, %d to %d, with the fall of the enemy's capital (W1)."), ahead, won,
            lost);
    if (war_is_over(war) && lead > 0)
        return g_strdup_printf(_("The war is over. It is won by %s, %d to %d, and the enemy sues for peace (W1)."),
                               ahead, won, lost);
    if (war_is_over(war))
        return g_strdup_printf(_("The war is over. It ends in a truce, at %d to %d (W1)."), won, lost);
    if (battles_fought(war) == 0)
        return g_strdup(_("The armies face each other on the border."));
    if (lead == 0)
        return g_strdup_printf(_("The front is on the border. Victories stand at %d to %d."), won, lost);
    return g_strdup_printf(lead + 1 == war->rules->winning_lead
                               ? _("The front is at the capital of %s. Victories stand at %d to %d for %s.")
                               : _("The front is in the lands of %s. Victories stand at %d to %d for %s."),
                           behind, won, lost, ahead);
}

/* The next battle. */

typedef struct Operation {
    Mission mission;
    int32_t attacker;
} Operation;

enum { MISSIONS_A_STAGE = 3 };

/* W8, by the attacker's lead. */
static const Mission *missions_at(int32_t lead)
{
    static const Mission AT_HOME[MISSIONS_A_STAGE] = {MISSION_AMBUSH, MISSION_CONVOY, MISSION_HOLD_THE_RIDGE};
    static const Mission ON_THE_BORDER[MISSIONS_A_STAGE] = {MISSION_REARGUARD, MISSION_PITCHED_BATTLE, MISSION_AMBUSH};
    static const Mission INVADING[MISSIONS_A_STAGE] = {MISSION_RIVER_CROSSING, MISSION_HOLD_THE_RIDGE,
                                                       MISSION_REARGUARD};
    return lead < 0 ? AT_HOME : lead == 0 ? ON_THE_BORDER : INVADING;
}

/* The war is followed from its start, so that no mission but a siege comes twice running. */
static Operation next_operation(const War *war)
{
    Random opening = war_random(war, 0, FOR_PLANNING, 0);
    Operation operation = {MISSION_PITCHED_BATTLE, random_below(&opening, SIDES)};
    int32_t first_lead = 0;
    for (int32_t fought = 1; fought <= battles_fought(war); fought++) {
        int32_t result = result_of(war, fought - 1);
        first_lead += result;
        operation.attacker = result == 0 ? operation.attacker : result < 0;
        int32_t lead = operation.attacker == 0 ? first_lead : -first_lead;
        Random random = war_random(war, fought, FOR_PLANNING, 0);
        int32_t choice = random_below(&random, MISSIONS_A_STAGE);
        choice = (choice + (missions_at(lead)[choice] == operation.mission)) % MISSIONS_A_STAGE;
        if (lead > 0 && lead + 1 == war->rules->winning_lead)
            operation.mission = MISSION_SIEGE;
        else if (lead == 0 && fought + 1 == war->rules->battles)
            operation.mission = MISSION_PITCHED_BATTLE;
        else
            operation.mission = missions_at(lead)[choice];
    }
    return operation;
}

/* The war passes through every kind, in an order of its own, before it comes to one again. */
static Country next_country(const War *war)
{
    int32_t count = country_count();
    g_autofree Country *order = g_new0(Country, count);
    Random random = war_random(war, 0, FOR_PLANNING, 1);
    for (Country country = 0; country < count; country++) {
        int32_t place = random_between(&random, 0, country);
        order[country] = order[place];
        order[place] = country;
    }
    return order[battles_fought(war) % count];
}

static uint64_t next_seed(const War *war)
{
    enum { SEEDS = 1000000000 };
    Random random = war_random(war, battles_fought(war), FOR_PLANNING, 2);
    return random_word(&random) % SEEDS;
}

/* W9: the first army's chances in 100. */
static int32_t earned_share(const War *war)
{
    int32_t strengths[SIDES];
    for (int32_t side = 0; side < SIDES; side++)
        strengths[side] = (int32_t)(100 * (int64_t)army_worth(war, belligerent(war->campaign, side)) /
                                    greater(int_at(war->state, "establishment"), 1));
    int32_t last_result = battles_fought(war) > 0 ? result_of(war, battles_fought(war) - 1) : 0;
    return EVEN_SHARE + earned_edge(war->rules, last_result, strengths[0], strengths[1]);
}

bool can_be_fielded(const json_t *army, int32_t more_units, GError **error)
{
    int32_t count = more_units;
    for_each_json (unit, json_object_get(army, "units"))
        count += int_at(unit, "models") > 0;
    return count <= MOST_OWN_UNITS ||
           refuse_at(error, NOWHERE, _("A battle can be generated for armies of at most %d units."), MOST_OWN_UNITS);
}

bool needs_generated_battle(const Campaign *campaign)
{
    return is_at_war(campaign) && ledger_length(campaign->battles) > 0;
}

static char *next_battle_text(const War *war)
{
    Operation operation = next_operation(war);
    int32_t share = earned_share(war);
    int32_t favoured = share < EVEN_SHARE;
    g_autofree char *what =
        g_strdup_printf(_("Next: %s. Country: %s. Attacker: %s (W8)."), mission_title(operation.mission),
                        country_title(next_country(war)), army_name(war, operation.attacker));
    g_autofree char *odds = share == EVEN_SHARE
                                ? g_strdup(_("As the armies stand, the odds are to be even (W9)."))
                                : g_strdup_printf(_("As the armies stand, the odds are to be %d in 100 for %s (W9)."),
                                                  EVEN_SHARE + abs(share - EVEN_SHARE), army_name(war, favoured));
    return g_strjoin(" ", what, odds, NULL);
}

json_t *war_json(const War *war)
{
    bool is_over = war_is_over(war);
    int32_t lead = lead_of(war, 0);
    json_t *winners = json_array();
    for (int32_t battle = 0; battle < battles_fought(war); battle++)
        json_array_append_new(winners, result_of(war, battle) == 0
                                           ? json_null()
                                           : json_string(army_name(war, result_of(war, battle) < 0)));
    json_t *json = json_pack("{sOsbss?sisisisosO}", "seed", json_object_get(war->state, "seed"), "over", is_over,
                             "winner", is_over && lead != 0 ? army_name(war, lead < 0) : NULL, "lead", lead,
                             "winning_lead", war->rules->winning_lead, "most_battles", war->rules->battles, "winners",
                             winners, "establishment", json_object_get(war->state, "establishment"));
    g_autofree char *front = front_text(war);
    json_object_set_new(json, "front", json_string(front));
    if (is_over)
        return json;
    json_object_set_new(json, "terms",
                        json_sprintf(_("A lead of %d wins the war, as does any lead after battle %d (W1)."),
                                     war->rules->winning_lead, war->rules->battles));
    g_autofree char *next = needs_generated_battle(war->campaign) ? next_battle_text(war) : NULL;
    if (next)
        json_object_set_new(json, "next", json_string(next));
    return json;
}

json_t *campaign_request(Campaign *campaign, GError **error)
{
    g_ptr_array_set_size(campaign->warnings, 0);
    g_auto(War) war = {0};
    if (!war_open(&war, campaign, error) || !war_goes_on(&war, error))
        return NULL;
    g_autoptr(Json) sides = json_array();
    for (int32_t side = 0; side < SIDES; side++) {
        const json_t *army = belligerent(campaign, side);
        if (can_spend(&war, army))
            warn_at(campaign->warnings, NOWHERE,
                    _("The treasury of %s still holds %d. Points that are not spent do not fight."),
                    army_name(&war, side), int_at(army, "treasury"));
        if (json_array_append_new(sides, campaign_side(campaign, army, error)) != 0)
            return NULL;
    }
    Operation operation = next_operation(&war);
    g_autoptr(Json) armies = json_pack("{sssosO}", "rules", text_at(campaign->founding, "rules"), "house_rules",
                                       campaign_house_rules_draft(campaign), "sides", sides);
    return json_pack("{sIsosssssssi}", "seed", (json_int_t)next_seed(&war), "scenario",
                     json_of_text(json_dumps(armies, JSON_COMPACT | JSON_REAL_PRECISION(15))), "ground",
                     country_name(next_country(&war)), "mission", mission_name(operation.mission), "attacker",
                     operation.attacker == 0 ? "1" : "2", "handicap", earned_share(&war));
}

/* How it begins. */

/* Under the war's house rules, a list for other rules would only be found to have faults. */
static bool suits_the_rules(const Campaign *campaign, const Node *reference, GError **error)
{
    g_autoptr(ArmyList) list = army_list_recall(reference, NULL, NULL);
    return !list || list->ruleset == field_ruleset(campaign) ||
           refuse_at(error, NOWHERE, _("The list '%s' is for the rules '%s', but the campaign's are '%s'."), list->name,
                     ruleset_name(list->ruleset), text_at(campaign->founding, "rules"));
}

/* The war's house rules: the campaign's, with the traits of its lists. Every unit is worth its points or its price. */
static bool settle_house_rules(Campaign *campaign, const char *const *assignments, GError **error)
{
    g_auto(War) war = {0};
    if (!open_under(&war, campaign, assignments, error) || !check_veteran_traits(&war, error))
        return false;
    g_autoptr(GPtrArray) lists = g_ptr_array_new_with_free_func((GDestroyNotify)army_list_free);
    for (int32_t side = 0; side < SIDES; side++) {
        const json_t *reference = json_object_get(belligerent(campaign, side), "list");
        if (!reference)
            continue;
        const Node *named = json_to_node(war.document, reference);
        ArmyList *list =
            suits_the_rules(campaign, named, error) ? army_list_recall(named, war.house_rules, error) : NULL;
        if (!list)
            return false;
        g_ptr_array_add(lists, list);
        if (!pricer_add_traits(war.pricer, list->traits, error))
            return false;
    }
    json_t *house_rules = house_rules_json(pricer_scenario(war.pricer));
    json_object_del(house_rules, "unit_points");
    json_object_set_new(campaign->record, "house_rules", house_rules);
    drop_usual_rules(campaign->record, field_ruleset(campaign));
    return true;
}

/* W6 */
static int32_t establishment_of(const War *war)
{
    int32_t dearest = 1;
    for (int32_t side = 0; side < SIDES; side++) {
        int32_t worth = 0;
        for_each_json (unit, json_object_get(belligerent(war->campaign, side), "units"))
            worth += unit_worth(war, unit, int_at(unit, "full"));
        dearest = greater(dearest, worth);
    }
    return dearest;
}

static void name_after_a_town(Campaign *campaign, uint64_t seed)
{
    g_autoptr(Landscape) land = landscape_new(&(GroundRequest){
        .seed = ~seed, .width = WHOLE(LEAST_FIELD_WIDTH), .depth = WHOLE(LEAST_FIELD_DEPTH), .inch = ONE});
    g_autofree char *name = landscape_title(land, _("The War for {place}"));
    json_object_set_new(campaign->record, "name", json_string(name));
}

/* Nothing is rolled, or declaring it again would roll again. */
static void call_to_arms(const War *war, json_t *army)
{
    for_each_json (unit, json_object_get(army, "units")) {
        if (!flag_at(unit, "missing"))
            continue;
        json_object_set_new(unit, "missing", json_false());
        chronicle_member(war->campaign, ((Member){army, unit}), "returned", _("%s came back for the war."),
                         text_at(unit, "name"));
    }
    if (ledger_length(war->campaign->battles) > 0)
        pay_army(war, army, false);
}

static bool is_at_peace(Campaign *campaign, GError **error)
{
    g_auto(War) war = {0};
    return !is_at_war(campaign) ||
           (war_open(&war, campaign, error) &&
            (war_is_over(&war) || refuse_at(error, NOWHERE, _("This campaign is at war already."))));
}

bool begin_war(Campaign *campaign, uint64_t seed, const char *const *assignments, GError **error)
{
    if (!can_wage_war(campaign, error) || !is_at_peace(campaign, error) ||
        !settle_house_rules(campaign, assignments, error))
        return false;
    json_object_set_new(campaign->record, "war", json_pack("{sIs[]}", "seed", (json_int_t)seed, "results"));
    g_auto(War) war = {0};
    if (!war_open(&war, campaign, error) || !dismiss_lent_baggage(&war, belligerent(campaign, 0), error) ||
        !dismiss_lent_baggage(&war, belligerent(campaign, 1), error))
        return false;
    set_count(war.state, "establishment", establishment_of(&war));
    if (int_at(war.state, "establishment") > MAX_ARMY_POINTS)
        return refuse_at(error, NOWHERE, _("An army is worth more than %d points, which is the limit for a war."),
                         MAX_ARMY_POINTS);
    if (!can_be_fielded(belligerent(campaign, 0), 0, error) || !can_be_fielded(belligerent(campaign, 1), 0, error))
        return false;
    if (!*text_at(campaign->record, "name"))
        name_after_a_town(campaign, seed);
    chronicle_member(campaign, (Member){0}, "war_began",
                     _("War began between %s and %s. Its establishment is %d (W6), and its seed %ju."),
                     army_name(&war, 0), army_name(&war, 1), int_at(war.state, "establishment"), (uintmax_t)seed);
    for (int32_t side = 0; side < SIDES; side++)
        call_to_arms(&war, belligerent(campaign, side));
    return true;
}

bool campaign_declare_war(Campaign *campaign, uint64_t seed, const char *const *assignments, GError **error)
{
    return campaign_begin(campaign, error) &&
           campaign_end(campaign, begin_war(campaign, seed, assignments, error), error);
}
