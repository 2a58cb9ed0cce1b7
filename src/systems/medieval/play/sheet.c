#include "systems/medieval/play/sheet.h"

#include "engine/battle/unit.h"

#define FLAG(type, field) #field, KEY_FLAG, offsetof(type, field)
#define COUNT(type, field, most) #field, KEY_INTEGER, offsetof(type, field), .max = (most)
#define UNIT(type, field) #field, KEY_INTEGER, offsetof(type, field), .min = NO_UNIT, .max = MAX_UNITS - 1
#define CHOICE(type, field, names) #field, KEY_CHOICE, offsetof(type, field), .choices = (names)
#define THREATS(field) #field, KEY_SET, offsetof(MedievalSheet, field), .choices = THREAT_NAMES

const Key MEDIEVAL_UNIT_KEYS[] = {
    {"", KEY_GROUP, offsetof(MedievalSheet, profile), .keys = MEDIEVAL_PROFILE_KEYS},
    {"", KEY_GROUP, offsetof(MedievalSheet, membership), .keys = MEMBERSHIP_KEYS},
    {"", KEY_GROUP, offsetof(MedievalSheet, plan), .keys = PLAN_KEYS},
    {PROVIDENCE_KEY(offsetof(MedievalSheet, providence)), .given_at = GIVEN_AT(MedievalSheet, has_providence),
     .help = N_("Heaven's favour or its wrath, in place of its side's (M14)")},
    {0},
};

static const Key OMEN_KEYS[] = {
    {COUNT(Omen, cycle, MAX_TURNS), .min = 1, .required = true, .help = N_("The cycle from which it holds")},
    {PROVIDENCE_KEY(offsetof(Omen, providence)), .required = true, .help = N_("The side's providence from then on")},
    {0},
};

const Key MEDIEVAL_SIDE_KEYS[] = {
    {"", KEY_GROUP, offsetof(MedievalSide, companies), .keys = COMPANIES_KEYS},
    {FLAG(MedievalSide, rite), .help = N_("It held a rite before the battle (M10)")},
    {PROVIDENCE_KEY(offsetof(MedievalSide, providence)), .help = N_("Heaven's favour or its wrath (M14)")},
    {"omens", KEY_LIST, offsetof(MedievalSide, omens), .max = MAX_OMENS, .size = sizeof(Omen),
     .keys = &(const Key){"omen", KEY_RECORD, .keys = OMEN_KEYS}, .count_at = offsetof(MedievalSide, omen_count),
     .scope = SCOPE_PLACING, .help = N_("Changes of providence during the battle (M14)")},
    {"plan", KEY_CHOICE, offsetof(MedievalSide, intent), .choices = INTENT_NAMES,
     .help = N_("The written plan of units that have none of their own (M21)")},
    {0},
};

static const char *const LURE_NAMES[] = {"none", "valour", "duel", "flank", "pursuit", "plunder", NULL};
static const char *const BIDDING_NAMES[] = {"none", "move", "charge", "scorned", NULL};
static const char *const CHANNEL_NAMES[] = {"voice", "officer", "plan", NULL};

static const Key LATE_ORDER_KEYS[] = {
    {CHOICE(LateOrder, bidding, BIDDING_NAMES)},
    {UNIT(LateOrder, target)},
    {"to", KEY_POINT, offsetof(LateOrder, to), .max = MAX_FIELD_SIZE},
    {COUNT(LateOrder, facing, 359)},
    {FLAG(LateOrder, turns)},
    {0},
};

static const Key DOINGS_KEYS[] = {
    {COUNT(Doings, falling, MAX_FIGURES)},
    {FLAG(Doings, moved)},
    {FLAG(Doings, advanced)},
    {FLAG(Doings, evaded)},
    {FLAG(Doings, beaten)},
    {FLAG(Doings, pursued)},
    {FLAG(Doings, won_round)},
    {FLAG(Doings, heeded)},
    {0},
};

static const Key LOSS = {"lost", KEY_INTEGER, .max = MAX_FIGURES};

#define WINDOW(field) \
    KEY_LIST, offsetof(MedievalSheet, field) + offsetof(LossWindow, lost), \
        .max = LONGEST_WINDOW, .size = sizeof(int32_t), .keys = &LOSS, \
        .count_at = offsetof(MedievalSheet, field) + offsetof(LossWindow, count)

const Key MEDIEVAL_SHEET_STATE_KEYS[] = {
    {"", KEY_GROUP, offsetof(MedievalSheet, membership), .keys = MEMBERSHIP_STATE_KEYS},
    {CHOICE(MedievalSheet, stage, STAGE_NAMES)},
    {"shot_losses", WINDOW(shot)},
    {"melee_losses", WINDOW(cut)},
    {THREATS(news)},
    {THREATS(threats)},
    {THREATS(faced)},
    {FLAG(MedievalSheet, shaken)},
    {FLAG(MedievalSheet, surrounded)},
    {FLAG(MedievalSheet, demoralised)},
    {FLAG(MedievalSheet, failed_before)},
    {FLAG(MedievalSheet, leader_fallen)},
    {FLAG(MedievalSheet, squire_fallen)},
    {FLAG(MedievalSheet, reached_goal)},
    {FLAG(MedievalSheet, sated)},
    {FLAG(MedievalSheet, giving_way)},
    {COUNT(MedievalSheet, resisting, MAX_FIGURES)},
    {COUNT(MedievalSheet, fled_cycles, MAX_TURNS)},
    {COUNT(MedievalSheet, fit_from, 2 * MAX_TURNS)},
    {COUNT(MedievalSheet, fights_won, (MAX_TURNS * MAX_CONTACTS))},
    {UNIT(MedievalSheet, last_beaten)},
    {UNIT(MedievalSheet, quarry)},
    {CHOICE(MedievalSheet, lure, LURE_NAMES)},
    {CHOICE(MedievalSheet, channel, CHANNEL_NAMES)},
    {"late_order", KEY_RECORD, offsetof(MedievalSheet, late), .keys = LATE_ORDER_KEYS},
    {"doings", KEY_RECORD, offsetof(MedievalSheet, doings), .keys = DOINGS_KEYS},
    {"stated", KEY_RECORD, offsetof(MedievalSheet, stated), .keys = COMPOSURE_KEYS,
     .given_at = GIVEN_AT(MedievalSheet, is_all_stated)},
    {0},
};
