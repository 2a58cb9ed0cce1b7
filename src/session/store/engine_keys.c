#include "session/store/engine_keys.h"

const char *const PROMPT_NAMES[] = {"deployment", "charges", "moves",        "shooting", "pairings",
                                    "charged",    "pursuit", "breakthrough", NULL};
const char *const ORDER_NAMES[] = {"done", "hold", "deploy", "move",  "charge",  "shoot", "retreat", "pursue", "join",
                                   "hide", "cast", "rear",   "clash", "recover", "deal",  "guard",   NULL};
_Static_assert(COUNT_OF(PROMPT_NAMES) == PROMPT_BREAKTHROUGH + 2 && COUNT_OF(ORDER_NAMES) == ORDER_GUARD + 2,
               "every prompt and order has a name");

static const char *const WAITS[] = {"nothing", "order", "roll", "over", NULL};
static const char *const PACES[] = {"none", "march", "run", NULL};
static const char *const FACES[] = {"front", "right", "rear", "left", NULL};
const char *const FIGURE_NAMES[] = {"foot", "horse", "beast", "hero", "machine", NULL};
static const char *const WORTHS[] = {"common", "heavy", "elite", "headquarters", NULL};
static const char *const FORMS[] = {"waived", "at_most", "at_least", "total", "reach", NULL};

static const Key PROMPT_KEYS[] = {
    CHOICE_KEY(Prompt, kind, PROMPT_NAMES),
    SIDE_KEY(Prompt, side),
    UNIT_KEY(Prompt, unit),
    UNIT_KEY(Prompt, other),
    LENGTH_KEY(Prompt, distance),
    {0},
};

const Key STATE_KEYS[] = {
    NUMBER_KEY(State, turn, 0, MAX_TURNS),
    SIDE_KEY(State, active_side),
    SIDE_KEY(State, first_side),
    SIDE_KEY(State, winner),
    FLAG_KEY(State, begun),
    FLAG_KEY(State, dark),
    COUNT_KEY(State, rolls),
    CHOICE_KEY(State, waiting, WAITS),
    RECORD_KEY(State, prompt, PROMPT_KEYS),
    {0},
};

const Key SIDE_STATE_KEYS[] = {COUNT_KEY(SideState, units_left), COUNT_KEY(SideState, orders), {0}};

const Key STEP_KEYS[] = {
    ANY_NUMBER_KEY(Step, unit), ANY_NUMBER_KEY(Step, other),  ANY_NUMBER_KEY(Step, a),
    ANY_NUMBER_KEY(Step, b),    ANY_NUMBER_KEY(Step, result), {0},
};

static const Key BOX_KEYS[] = {
    POINT_KEY(Box, centre),          LENGTH_KEY(Box, half_width), LENGTH_KEY(Box, half_depth),
    NUMBER_KEY(Box, facing, 0, 359), LENGTH_KEY(Box, radius),     {0},
};

static const Key BUILD_KEYS[] = {
    DECIMAL_KEY(Build, width),
    DECIMAL_KEY(Build, depth),
    {"sight", KEY_DECIMAL, offsetof(Build, sight), .max = FAR_AWAY},
    DECIMAL_KEY(Build, range),
    LENGTH_KEY(Build, fly),
    LENGTH_KEY(Build, reach),
    COUNT_KEY(Build, power_count),
    CHOICE_KEY(Build, figure, FIGURE_NAMES),
    CHOICE_KEY(Build, worth, WORTHS),
    FLAG_KEY(Build, infantry),
    FLAG_KEY(Build, man_sized),
    FLAG_KEY(Build, tall),
    FLAG_KEY(Build, wheels),
    FLAG_KEY(Build, all_round),
    FLAG_KEY(Build, scout),
    FLAG_KEY(Build, general),
    FLAG_KEY(Build, baggage),
    {0},
};

static const Key ACTIVITY_KEYS[] = {
    CHOICE_KEY(Activity, pace, PACES),
    {"move_left", KEY_DECIMAL, offsetof(Activity, move_left), .min = -MAX_FIELD_SIZE, .max = MAX_FIELD_SIZE},
    FLAG_KEY(Activity, moved),
    FLAG_KEY(Activity, shot),
    {0},
};

static const Key ARRIVAL_KEYS[] = {COUNT_KEY(Arrival, turn), CHOICE_KEY(Arrival, edge, EDGE_NAMES), {0}};

static const Key CONTACT_KEYS[] = {
    UNIT_KEY(Contact, enemy),
    CHOICE_KEY(Contact, face, FACES),
    COUNT_KEY(Contact, rounds),
    ANY_NUMBER_KEY(Contact, marks),
    {0},
};

static const Key CONTACT_ITEM = {"contact", KEY_RECORD, .keys = CONTACT_KEYS};

const Key UNIT_STATE_KEYS[] = {
    {"name", KEY_TEXT, offsetof(Unit, name), .size = NAME_SIZE},
    NUMBER_KEY(Unit, side, 0, SIDES - 1),
    CHOICE_KEY(Unit, status, STATUS_NAMES),
    COUNT_KEY(Unit, models),
    COUNT_KEY(Unit, mustered),
    {"points", KEY_DECIMAL, offsetof(Unit, points), .max = FAR_AWAY},
    RECORD_KEY(Unit, box, BOX_KEYS),
    DECIMAL_KEY(Unit, elevation),
    FLAG_KEY(Unit, hidden),
    FLAG_KEY(Unit, has_broken),
    FLAG_KEY(Unit, ordered_away),
    UNIT_KEY(Unit, host),
    COUNT_KEY(Unit, guest_count),
    RECORD_KEY(Unit, build, BUILD_KEYS),
    RECORD_KEY(Unit, activity, ACTIVITY_KEYS),
    RECORD_KEY(Unit, arrives, ARRIVAL_KEYS),
    {"contacts", KEY_LIST, offsetof(Unit, contacts), .max = MAX_CONTACTS, .keys = &CONTACT_ITEM,
     .size = sizeof(Contact), .count_at = offsetof(Unit, contact_count)},
    {0},
};

const Key SIGHTING_KEYS[] = {
    FLAG_KEY(Sighting, seen),
    FLAG_KEY(Sighting, ever_seen),
    UNIT_KEY(Sighting, witness),
    POINT_KEY(Sighting, last_seen),
    {0},
};

const Key ROLE_KEYS[] = {
    CARD_KEY(Role, card),  CARD_KEY(Role, manner), UNIT_KEY(Role, ward),
    POINT_KEY(Role, post), FLAG_KEY(Role, shown),  {0},
};

const Key ORDER_KEYS[] = {
    CHOICE_KEY(Order, kind, ORDER_NAMES),
    UNIT_KEY(Order, unit),
    UNIT_KEY(Order, target),
    POINT_KEY(Order, to),
    ANY_NUMBER_KEY(Order, facing),
    CHOICE_KEY(Order, pace, PACES),
    FLAG_KEY(Order, turns),
    FLAG_KEY(Order, flank),
    ANY_NUMBER_KEY(Order, choice),
    {0},
};

enum { MOST_DICE = 4000000, MOST_SIDES = 255, LARGEST_TARGET = 100000000 };

static const Key DICE_KEYS[] = {NUMBER_KEY(Dice, count, 0, MOST_DICE), NUMBER_KEY(Dice, sides, 1, MOST_SIDES), {0}};

const Key CHECK_KEYS[] = {
    CHOICE_KEY(Check, form, FORMS),
    RECORD_KEY(Check, dice, DICE_KEYS),
    NUMBER_KEY(Check, base, -LARGEST_TARGET, LARGEST_TARGET),
    NUMBER_KEY(Check, modifier, -LARGEST_TARGET, LARGEST_TARGET),
    ANY_NUMBER_KEY(Check, lowest),
    ANY_NUMBER_KEY(Check, highest),
    FLAG_KEY(Check, follow_up),
    FLAG_KEY(Check, top_counts_twice),
    FLAG_KEY(Check, tops_apart),
    {0},
};
