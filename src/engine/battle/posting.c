#include "engine/battle/posting.h"

const Key IDENTITY_KEYS[] = {
    {"name", KEY_TEXT, offsetof(Identity, name), .size = NAME_SIZE, .help = N_("What the log and the map call it")},
    {"points", KEY_DECIMAL, offsetof(Identity, points), .max = WHOLE(1000000),
     .given_at = GIVEN_AT(Identity, has_points), .help = N_("What the whole unit is worth (H7)")},
    {0},
};

const char *const EDGE_NAMES[] = {"own", "enemy", "north", "east", "south", "west", NULL};

static const Key ARRIVAL_KEYS[] = {
    {"turn", KEY_INTEGER, offsetof(Arrival, turn), .min = 1, .max = MAX_TURNS, .required = true,
     .help = N_("The turn on which it enters")},
    {"edge", KEY_CHOICE, offsetof(Arrival, edge), .choices = EDGE_NAMES,
     .help = N_("Where; south is y = 0. It enters as near to 'at' as it can")},
    {0},
};

const Key POSTING_KEYS[] = {
    {"", KEY_GROUP, offsetof(Posting, identity), .keys = IDENTITY_KEYS},
    {"at", KEY_POINT, offsetof(Posting, at), .max = MAX_FIELD_SIZE, .given_at = GIVEN_AT(Posting, has_place),
     .scope = SCOPE_PLACING, .help = N_("Its centre. Without one, its player deploys it (H5)")},
    {"facing", KEY_DECIMAL, offsetof(Posting, facing), .min = WHOLE(-360), .max = WHOLE(360),
     .given_at = GIVEN_AT(Posting, has_facing), .scope = SCOPE_PLACING,
     .help = N_("Degrees clockwise; 0 looks along +y. By default it faces the enemy's edge")},
    {"arrives", KEY_RECORD, offsetof(Posting, arrives), .keys = ARRIVAL_KEYS,
     .given_at = GIVEN_AT(Posting, arrives_later), .scope = SCOPE_PLACING, .help = N_("It starts in reserve (X8)")},
    {"card", KEY_CODED, offsetof(Posting, card), .codec = &CARD_CODEC, .scope = SCOPE_PLACING,
     .help = N_("Its card, if not dealt one (K1)")},
    {"manner", KEY_CODED, offsetof(Posting, manner), .codec = &CARD_CODEC, .scope = SCOPE_PLACING,
     .help = N_("A second card, which gives the manner (K5)")},
    {0},
};
