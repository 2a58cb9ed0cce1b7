/* The medieval questions in a game, and its melee and shooting, which have no question of their own. */
#include "session/miniatures/case.h"

#include "engine/wording/translate.h"
#include "render/key_help.h"
#include "session/game/log.h"
#include "systems/medieval/play/tabletop.h"
#include "systems/medieval/questions/facts.h"

static json_t *unit_facts(const Battle *battle, UnitId id)
{
    const MedievalSheet *sheet = sheet_of(battle, id);
    MedievalProfile profile = sheet->profile;
    profile.models = battle->units[id].models;
    profile.traits &= ~(sheet->leader_fallen ? BIT(MEDIEVAL_GENERAL) : 0);
    json_t *json = json_pack("{ss}", "name", battle->units[id].name);
    json_add_record(json, MEDIEVAL_PROFILE_KEYS, &profile);
    return json;
}

static void fill(const Battle *battle, const Case *asked, json_t *facts)
{
    UnitId id = named_unit(asked, THE_UNIT);
    const MedievalSheet *sheet = sheet_of(battle, id);
    Plight plight = plight_of(battle, id);
    uint32_t threats = plight.threats | sheet->news;
    json_object_update_new(facts, json_pack("{sosososssisi}", "unit", unit_facts(battle, id), "support",
                                            json_of_members(plight.resolve.support, SUPPORT_NAMES), "threats",
                                            json_of_members(threats, THREAT_NAMES), "stage", STAGE_NAMES[plight.stage],
                                            "cycle", plight.resolve.cycle, "providence", plight.resolve.providence));
    json_object_update_new(facts, json_pack("{sisisisi}", "shot_losses", plight.shot_losses, "melee_losses",
                                            plight.melee_losses, "fled_cycles", plight.fled_cycles, "fights_won",
                                            sheet->fights_won));
    json_object_update_new(facts, json_pack("{sbsbsbsbsb}", "shaken", plight.shaken, "surrounded", plight.surrounded,
                                            "demoralised", sheet->demoralised, "failed_before", sheet->failed_before,
                                            "knights_charge", (threats & BIT(THREAT_KNIGHTS_CHARGE)) != 0));
}

static void apply_composure(Battle *battle, const Case *asked, const Answer *answer)
{
    UnitId id = named_unit(asked, THE_UNIT);
    const Plight *plight = &((const MedievalFacts *)answer->facts)->plight;
    MedievalSheet *sheet = sheet_of(battle, id);
    sheet->threats = plight->threats;
    sheet->news = 0;
    if (!has_outcome(answer, "no_test"))
        battle_push(battle, TABLE_STEP(battle, step_table_conduct, id, NO_UNIT, answer->thrown.outcome,
                                       is_supported(rules_of(battle), &plight->resolve)));
}

static void apply_defence(Battle *battle, const Case *asked, const Answer *answer)
{
    const MedievalFacts *facts = answer->facts;
    int32_t figures = thrown_measure(answer, "figures");
    battle_push(battle, STEP(defence_rolled, named_unit(asked, THE_UNIT), .a = !has_outcome(answer, "no_test"),
                             .result = facts->shooters ? figures : figures > 0));
}

/* Where it rushes to is for the player to see. It stays carried away until it passes a test. */
static void apply_enthusiasm(Battle *battle, const Case *asked, const Answer *answer)
{
    MedievalSheet *sheet = sheet_of(battle, named_unit(asked, THE_UNIT));
    if (!has_outcome(answer, "follows_plan"))
        sheet->lure = has_outcome(answer, "carried_away") ? LURE_VALOUR : LURE_NONE;
}

typedef struct OnsetFacts {
    const Node *flank, *rear;
    bool charged;
} OnsetFacts;

static const OnsetFacts NEW_MELEE = {.charged = true};

static const Key MELEE_KEYS[] = {
    {"flank", KEY_NODE, .offset = offsetof(OnsetFacts, flank)},
    {"rear", KEY_NODE, .offset = offsetof(OnsetFacts, rear)},
    {"charged", KEY_FLAG, .offset = offsetof(OnsetFacts, charged)},
    {0},
};

static json_t *melee_facts(void)
{
    return key_help_json(MELEE_KEYS, &NEW_MELEE);
}

static bool stage_melee(Battle *battle, const Case *asked, GError **error)
{
    OnsetFacts facts = NEW_MELEE;
    if (!read_stated(asked, MELEE_KEYS, &facts, error) ||
        !make_affray(battle, asked, MARK_ATTACKER | (facts.charged ? MARK_CHARGING : 0), 0, error))
        return false;
    stage_engagements(battle, &asked->parties[THE_UNIT]);
    return true;
}

static const Key VOLLEY_KEYS[] = {{"cover", KEY_CHOICE, 0, .choices = COVER_NAMES}, {0}};

static json_t *volley_facts(void)
{
    return key_help_json(VOLLEY_KEYS, &(Cover){COVER_NONE});
}

static bool stage_volley(Battle *battle, const Case *asked, GError **error)
{
    Cover cover = COVER_NONE;
    UnitId id = named_unit(asked, THE_UNIT);
    UnitId target = named_unit(asked, THE_ENEMY);
    NoteId why =
        battle->units[target].side == battle->units[id].side ? H6_NOT_AN_ENEMY : why_no_volley(battle, id, target);
    if (!read_stated(asked, VOLLEY_KEYS, &cover, error) || !allowed(asked->game, NOTE(why, id, target), error))
        return false;
    battle_push(battle, TABLE_STEP(battle, step_table_volley, id, target, (int32_t)cover));
    return true;
}

static void describe(const Battle *battle, UnitId id, json_t *states)
{
    const MedievalSheet *sheet = sheet_of(battle, id);
    if (sheet->stage < STAGE_RETREATING)
        json_array_append_new(states, json_string(sheet->stage == STAGE_ADVANCING ? _("advancing") : _("standing")));
    if (sheet->fights_won > 0)
        json_array_append_new(states, json_sprintf(_("fights won: %d"), sheet->fights_won));
    if (sheet->leader_fallen)
        json_array_append_new(states, json_string(_("leader fallen")));
}

static bool is_out_of_hand(const Battle *battle, UnitId id)
{
    return !is_in_good_order(battle, id) || sheet_of(battle, id)->lure != LURE_NONE;
}

static const Matter MATTERS[] = {
    {"medieval.melee", .stage = stage_melee, .several = true, .staged_facts = melee_facts},
    {"medieval.shoot", .stage = stage_volley, .staged_facts = volley_facts},
    {"medieval.composure", .apply = apply_composure},
    {"medieval.active_defence", .apply = apply_defence},
    {"medieval.enthusiasm", .apply = apply_enthusiasm},
    {"medieval.order", .apply = apply_enthusiasm},
    {0},
};

const TableRules medieval_table = {"medieval",
                                   {"unit", "enemy"},
                                   fill,
                                   MATTERS,
                                   end_on_points,
                                   .describe = describe,
                                   .takes_no_order = is_out_of_hand};
