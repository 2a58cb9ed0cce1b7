#include "session/miniatures/fantasy.h"

#include "engine/wording/translate.h"
#include "render/key_help.h"

enum { MOST_WOUNDS = 100000 };

typedef struct Wounds {
    int32_t each[MAX_CONTACTS], count;
} Wounds;

typedef struct RoundFacts {
    const Node *flank, *rear, *near_banner;
    bool charged, blundered, enemy_ran;
    Wounds suffered[2];
} RoundFacts;

static const RoundFacts NEW_MELEE = {.charged = true};

static const Key ROUND_KEYS[] = {
    {"flank", KEY_NODE, .offset = offsetof(RoundFacts, flank)},
    {"rear", KEY_NODE, .offset = offsetof(RoundFacts, rear)},
    {"near_banner", KEY_NODE, .offset = offsetof(RoundFacts, near_banner)},
    {"charged", KEY_FLAG, .offset = offsetof(RoundFacts, charged)},
    {"blundered", KEY_FLAG, .offset = offsetof(RoundFacts, blundered)},
    {"enemy_ran", KEY_FLAG, .offset = offsetof(RoundFacts, enemy_ran)},
    {0},
};

static const Key WOUND_KEY = {"wounds", KEY_INTEGER, .max = MOST_WOUNDS};
static const char *const WOUND_FACTS[] = {"lost", "dealt"};

#define WOUNDS_OF(party) \
    KEY_LIST, offsetof(RoundFacts, suffered[party].each), .max = MAX_CONTACTS, .keys = &WOUND_KEY, \
                                                          .size = sizeof(int32_t), \
                                                          .count_at = offsetof(RoundFacts, suffered[party].count)

static const Key FOUGHT_ROUND_KEYS[] = {
    {"", KEY_GROUP, 0, .keys = ROUND_KEYS},
    {"lost", WOUNDS_OF(THE_UNIT)},
    {"dealt", WOUNDS_OF(THE_ENEMY)},
    {0},
};

/* Whether there is more to it than the two lone units that the question knows. */
static bool is_intricate(const Case *asked)
{
    for (int party = THE_UNIT; party <= THE_ENEMY; party++) {
        for_each_of_party (id, &asked->parties[party]) {
            for_each_contact (contact, &asked->game->battle.units[id])
                if (contact->enemy != named_unit(asked, !party) || contact->face != FACE_FRONT)
                    return true;
        }
    }
    return names_several(asked) || stated_value(asked, "near_banner");
}

bool melee_is_staged(const Case *asked, bool thrown)
{
    for (int party = THE_UNIT; party <= THE_ENEMY; party++)
        for_each_of_party (id, &asked->parties[party])
            if (is_engaged(&asked->game->battle.units[id]) || asked->game->battle.units[id].guest_count > 0)
                return true;
    const char *flank = stated_value(asked, "flank");
    const char *rear = stated_value(asked, "rear");
    return thrown || is_intricate(asked) || (flank && *flank) || (rear && *rear);
}

static bool set_round(Battle *battle, const Case *asked, const RoundFacts *facts, GError **error)
{
    UnitList near = {0};
    uint32_t onset = facts->blundered ? MARK_BLUNDERED : facts->charged ? MARK_CHARGED : 0;
    if (!make_affray(battle, asked, onset, facts->enemy_ran ? MARK_CAUGHT_RUNNING : 0, error) ||
        !read_some(asked, "near_banner", &near, error))
        return false;
    for_each_of_party (id, &near)
        if (!stand_by_banner(battle, id))
            return refuse_at(error, NOWHERE, _("The side of %s has no steady general, lord or ruler to be near."),
                             battle->units[id].name);
    return true;
}

json_t *melee_facts(void)
{
    return key_help_json(ROUND_KEYS, &NEW_MELEE);
}

bool stage_melee(Battle *battle, const Case *asked, GError **error)
{
    RoundFacts facts = NEW_MELEE;
    if (!read_stated(asked, ROUND_KEYS, &facts, error) || !set_round(battle, asked, &facts, error))
        return false;
    stage_round(battle, &asked->parties[THE_UNIT]);
    return true;
}

/* 0 if it is not one number, which the question will then report. */
static int32_t stated_wounds(const Case *asked, int party)
{
    const char *text = stated_value(asked, WOUND_FACTS[party]);
    int32_t wounds = 0;
    Fault fault;
    return text && bind_value(document_scalar(asked->document, text, NOWHERE), &WOUND_KEY, &wounds, &fault) ? wounds
                                                                                                            : 0;
}

bool break_is_staged(const Case *asked, G_GNUC_UNUSED bool thrown)
{
    for (int party = THE_UNIT; party <= THE_ENEMY; party++)
        for_each_of_party (id, &asked->parties[party])
            if (stated_wounds(asked, party) >= sheet_of(&asked->game->battle, id)->wounds)
                return true;
    return is_intricate(asked) || stated_value(asked, "flank") || stated_value(asked, "rear");
}

static bool take_party_wounds(Battle *battle, const Case *asked, int party, const Wounds *wounds, int32_t dealt[SIDES],
                              GError **error)
{
    const UnitList *units = &asked->parties[party];
    if (wounds->count > 0 && wounds->count != units->count)
        return refuse_at(error, NOWHERE, _("'%s' needs a number for each unit named, in the same order."),
                         WOUND_FACTS[party]);
    for (int32_t place = 0; place < wounds->count; place++)
        dealt[!battle->units[units->units[place]].side] +=
            take_stated_wounds(battle, units->units[place], wounds->each[place]);
    return true;
}

static bool is_one_melee(const Battle *battle, const UnitList *party, GError **error)
{
    bool linked[MAX_UNITS];
    find_linked(battle, &(UnitList){{party->units[0]}, 1}, linked);
    for_each_of_party (id, party)
        if (!linked[id])
            return refuse_at(error, NOWHERE, _("%s is in a melee of its own. Ask about each melee apart."),
                             battle->units[id].name);
    return true;
}

json_t *break_facts(void)
{
    return key_help_json(FOUGHT_ROUND_KEYS, &(RoundFacts){0});
}

bool stage_break(Battle *battle, const Case *asked, GError **error)
{
    RoundFacts facts = {0};
    int32_t dealt[SIDES] = {0};
    if (!read_stated(asked, FOUGHT_ROUND_KEYS, &facts, error) || !set_round(battle, asked, &facts, error) ||
        !is_one_melee(battle, &asked->parties[THE_UNIT], error))
        return false;
    for (int party = THE_UNIT; party <= THE_ENEMY; party++)
        if (!take_party_wounds(battle, asked, party, &facts.suffered[party], dealt, error))
            return false;
    stage_round_fought(battle, &asked->parties[THE_UNIT], dealt);
    return true;
}

bool precede_break(Battle *battle, const Case *asked, GError **error)
{
    if (named_unit(asked, THE_ENEMY) != NO_UNIT && !make_affray(battle, asked, 0, 0, error))
        return false;
    for (int party = THE_UNIT; party <= THE_ENEMY; party++) {
        for_each_of_party (id, &asked->parties[party]) {
            take_stated_wounds(battle, id, stated_wounds(asked, party));
            for_each_contact (contact, &battle->units[id])
                contact->rounds++;
        }
    }
    return true;
}

void apply_break(Battle *battle, const Case *asked, const Answer *answer)
{
    UnitId id = named_unit(asked, THE_UNIT);
    UnitId enemy = named_unit(asked, THE_ENEMY);
    if (has_outcome(answer, "pushed"))
        announce_push(battle, id);
    if (!has_outcome(answer, "flees"))
        return;
    break_unit(battle, id);
    put_to_flight(battle, id, enemy);
    warn_friends_of(battle, id);
    announce_pursuit(battle, enemy, id);
}
