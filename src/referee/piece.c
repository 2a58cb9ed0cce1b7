#include "referee/piece.h"

const char *const WORTH_NAMES[] = {"common", "heavy", "elite", "headquarters", NULL};

const Key PIECE_KEYS[] = {
    {"name", KEY_TEXT, offsetof(Piece, name), .size = NAME_SIZE, .required = true, .help = N_("What it is called")},
    {"shoots", KEY_FLAG, offsetof(Piece, shoots), .help = N_("It has a missile weapon, so it may keep a Spade (K7)")},
    {"worth", KEY_CHOICE, offsetof(Piece, worth), .choices = WORTH_NAMES,
     .help = N_("Clubs guard all but the common, the worthiest first (K3)")},
    {"card", KEY_CODED, offsetof(Piece, card), .codec = &CARD_CODEC, .help = N_("Its card, if not dealt one (K1)")},
    {"manner", KEY_CODED, offsetof(Piece, manner), .codec = &CARD_CODEC,
     .help = N_("A second card, which gives the manner (K5)")},
    {0},
};

const Key PIECE_IN_PLAY_KEYS[] = {
    {"", KEY_GROUP, 0, .keys = PIECE_KEYS},
    {"lost", KEY_FLAG, .offset = offsetof(Piece, lost)},
    {"ward", KEY_INTEGER, offsetof(Piece, ward), .max = MAX_PIECES - 1, .initial = NO_UNIT},
    {0},
};
