/* A melee as steps of a battle: fought by them, or by hand with only the end of its round left to settle. */
#include "systems/fantasy/questions/facts.h"

#define FACT(field) offsetof(MeleeFacts, field)

static const Key ONSET_KEYS[] = {
    {UNIT_FACT(NULL)},
    {ENEMY_FACT(NULL)},
    {"flank", KEY_NODE, .offset = FACT(at_flank)},
    {"rear", KEY_NODE, .offset = FACT(at_rear)},
    {"near_banner", KEY_NODE, .offset = FACT(near_banner)},
    {"blundered", KEY_FLAG, .offset = FACT(blundered)},
    {"enemy_ran", KEY_FLAG, .offset = FACT(enemy_ran)},
    {0},
};

const Key STAGED_MELEE_KEYS[] = {
    {"charged", KEY_FLAG, FACT(charged), .initial = true},
    {"", KEY_GROUP, 0, .keys = ONSET_KEYS},
    {"rounds", KEY_INTEGER, FACT(rounds), .min = 1, .max = MAX_ROUNDS, .initial = 1},
    {"parting", KEY_FLAG, FACT(parting), .initial = true},
    {0},
};

static const Key WOUND_KEY = {"wounds", KEY_INTEGER, .max = MAX_WOUNDS};

#define WOUNDS_OF(party) \
    KEY_LIST, FACT(suffered[party].each), .max = MAX_CONTACTS, .keys = &WOUND_KEY, .size = sizeof(int32_t), \
                                          .count_at = FACT(suffered[party].count)

const Key FOUGHT_ROUND_KEYS[] = {
    {"lost", WOUNDS_OF(THE_UNIT)},
    {"dealt", WOUNDS_OF(THE_ENEMY)},
    {"charged", KEY_FLAG, .offset = FACT(charged)},
    {"", KEY_GROUP, 0, .keys = ONSET_KEYS},
    {"first_round", KEY_FLAG, FACT(first_round), .given_at = GIVEN_AT(MeleeFacts, states_round)},
    {"charger", KEY_CHOICE, FACT(charger), .choices = CHARGER_NAMES},
    {0},
};

/* Only of a round fought by hand is it said, of a unit itself, where its attack fell. */
static Onset onset_of(const Staging *staging, bool by_hand)
{
    const MeleeFacts *facts = staging->facts;
    bool charged = facts->charged || facts->charger == BY_UNIT;
    Onset onset = {facts->at_flank.party, facts->at_rear.party};
    onset.marks[THE_UNIT] = facts->blundered ? MARK_BLUNDERED : charged ? MARK_CHARGED : 0;
    onset.marks[THE_ENEMY] = (facts->enemy_ran && onset.marks[THE_UNIT] ? MARK_CAUGHT_RUNNING : 0) |
                             (facts->charger == BY_ENEMY ? MARK_CHARGED : 0);
    for (int party = THE_UNIT; party <= THE_ENEMY; party++) {
        Approach from = (party == THE_UNIT ? &facts->opponents.unit : &facts->opponents.enemy)->attacks_from;
        UnitList *list = from == FROM_REAR ? &onset.at_rear : &onset.at_flank;
        if (from != FROM_FRONT && by_hand && list->count < MAX_CONTACTS)
            list->units[list->count++] = named_unit(staging, party);
    }
    return onset;
}

/* F7 */
static bool has_banner(const Battle *battle, int32_t side)
{
    for_each_of_side (id, battle, side)
        if (traits_of(battle, id) & COMMANDER_TRAITS && battle->units[id].status == STATUS_STEADY)
            return true;
    return false;
}

static Note join_melee(Battle *battle, Staging *staging, bool by_hand)
{
    const MeleeFacts *facts = staging->facts;
    Onset onset = onset_of(staging, by_hand);
    Note refusal = begin_staging(battle, staging, FAR_AWAY, BIT(THE_UNIT) | BIT(THE_ENEMY));
    if (refusal.id == NO_NOTE)
        refusal = join_parties(battle, staging, &onset);
    for_each_of_party (id, &facts->near_banner.party) {
        if (!has_banner(battle, battle->units[id].side))
            return NOTE(TABLE_NO_BANNER, id, NO_UNIT);
        sheet_of(battle, id)->stated.near_banner = true;
    }
    bool linked[MAX_UNITS];
    find_linked(battle, &staging->parties[THE_UNIT], linked);
    for_each_unit (id, battle) {
        sheet_of(battle, id)->stated.concerned = linked[id];
        sheet_of(battle, id)->passing.fought = !linked[id];
    }
    staging->waits = true;
    return refusal;
}

Note stage_melee(Battle *battle, Staging *staging)
{
    const MeleeFacts *facts = staging->facts;
    Note refusal = join_melee(battle, staging, false);
    state_of(battle)->never_parts = !facts->parting;
    battle_push(battle, TABLE_STEP(battle, step_stated_rounds, .a = facts->rounds));
    return refusal;
}

/* Whether none of the party's units has that status, or a better. */
static bool is_worse_than(const Battle *after, const UnitList *party, Status status)
{
    for_each_of_party (id, party)
        if (after->units[id].status <= status)
            return false;
    return true;
}

int read_melee(const Battle *after, const Staging *staging, Values *measures)
{
    const UnitList *units = &staging->parties[THE_UNIT];
    const UnitList *enemies = &staging->parties[THE_ENEMY];
    *value_slot(measures, "unit_losses") = party_losses(after, staging, THE_UNIT);
    *value_slot(measures, "enemy_losses") = party_losses(after, staging, THE_ENEMY);
    *value_slot(measures, "rounds") = state_of(after)->happened.rounds;
    if (is_worse_than(after, units, STATUS_FLEEING))
        return is_worse_than(after, enemies, STATUS_FLEEING) ? BOTH_DESTROYED : UNIT_DESTROYED;
    if (is_worse_than(after, enemies, STATUS_STEADY))
        return is_worse_than(after, enemies, STATUS_FLEEING) ? ENEMY_DESTROYED : ENEMY_FLEES;
    if (is_worse_than(after, units, STATUS_STEADY))
        return UNIT_FLEES;
    return state_of(after)->happened.parted ? PARTED : UNDECIDED;
}

/* Rider first, and then his monstrous mount. Returns how many there were to take. */
static int32_t take_wounds(Battle *battle, UnitId id, int32_t wounds)
{
    int32_t own = lesser(wounds, sheet_of(battle, id)->wounds);
    int32_t mounts = lesser(wounds - own, sheet_of(battle, id)->mount_wounds);
    lose_wounds(battle, id, own);
    wound_mount(battle, id, mounts);
    return own + mounts;
}

static Note refuse_fought_round(const Battle *battle, const Staging *staging)
{
    const MeleeFacts *facts = staging->facts;
    bool linked[MAX_UNITS];
    find_linked(battle, &(UnitList){{named_unit(staging, THE_UNIT)}, 1}, linked);
    for (int party = THE_UNIT; party <= THE_ENEMY; party++) {
        for_each_of_party (id, &staging->parties[party])
            if (!linked[id])
                return NOTE(TABLE_OTHER_MELEE, id, NO_UNIT);
        if (facts->suffered[party].count > 0 && facts->suffered[party].count != staging->parties[party].count)
            return NOTE(TABLE_WOUNDS_FOR_EACH, NO_UNIT, NO_UNIT);
    }
    return NOTHING_TO_NOTE;
}

Note stage_break(Battle *battle, Staging *staging)
{
    const MeleeFacts *facts = staging->facts;
    Note refusal = join_melee(battle, staging, true);
    if (refusal.id == NO_NOTE)
        refusal = refuse_fought_round(battle, staging);
    if (refusal.id != NO_NOTE)
        return refusal;
    int32_t dealt[SIDES] = {0};
    for (int party = THE_UNIT; party <= THE_ENEMY; party++) {
        for (int32_t place = 0; place < staging->parties[party].count; place++) {
            UnitId id = staging->parties[party].units[place];
            dealt[!battle->units[id].side] += take_wounds(battle, id, facts->suffered[party].each[place]);
            for_each_contact (contact, &battle->units[id])
                if (facts->states_round)
                    contact->rounds = facts->first_round ? 0 : greater(contact->rounds, 1);
        }
    }
    battle_push(battle, TABLE_STEP(battle, step_round_fought, .a = dealt[0], .b = dealt[1]));
    return NOTHING_TO_NOTE;
}

/* Of the first unit named. */
int read_break(const Battle *after, const Staging *staging, Values *measures)
{
    UnitId id = named_unit(staging, THE_UNIT);
    const Unit *unit = &after->units[id];
    Fighter fighter = fighter_of(after, id);
    *value_slot(measures, "result") = state_of(after)->melee.results[unit->side];
    *value_slot(measures, "enemy_result") = state_of(after)->melee.results[!unit->side];
    if (sheet_of(after, id)->fighting.break_target != 0)
        *value_slot(measures, "target") = sheet_of(after, id)->fighting.break_target;
    if (unit->status != STATUS_STEADY)
        return unit->status == STATUS_FLEEING ? FLEES : DESTROYED;
    return lost_the_round(after, id) && gives_ground(&fighter) ? PUSHED : STANDS;
}
