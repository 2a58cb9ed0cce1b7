/* The army that the offline page of 0.2.0 commanded, as a game under `rules: cards`. */
#include "engine/miniatures/heir.h"
#include "engine/battle/presence.h"
#include "systems/cards/cards.h"

#include <string.h>

enum { PLAYERS_SIDE, CARDS_SIDE };

typedef struct OldPiece {
    const Node *id, *facts, *ward, *rule, *answers, *order;
    bool lost, shown;
} OldPiece;

typedef struct OldArmy {
    int32_t turn; /* 0 until the deal */
    const Node *options, *discards, *story, *pieces;
} OldArmy;

static const Key PIECE_KEYS[] = {
    {"id", OLD_TEXT(offsetof(OldPiece, id))},
    {"facts", OLD_FACTS(offsetof(OldPiece, facts))},
    {"ward", OLD_TEXT(offsetof(OldPiece, ward))},
    {"rule", OLD_TEXT(offsetof(OldPiece, rule))},
    {"answers", KEY_NODE, offsetof(OldPiece, answers)},
    {"order", OLD_TEXT(offsetof(OldPiece, order))},
    {"lost", KEY_FLAG, offsetof(OldPiece, lost)},
    {"shown", KEY_FLAG, offsetof(OldPiece, shown)},
    {0},
};

static bool are_pieces(const Node *node, const void *record, Fault *fault)
{
    (void)record;
    return is_old_list(node, PIECE_KEYS, &(OldPiece){0}, fault);
}

static const Key KEYS[] = {
    {"turn", KEY_INTEGER, offsetof(OldArmy, turn), .max = INT32_MAX, .required = true},
    {"options", OLD_FACTS(offsetof(OldArmy, options))},
    {"discards", KEY_NODE, offsetof(OldArmy, discards), .required = true},
    {"story", OLD_STORY(offsetof(OldArmy, story))},
    {"pieces", OLD_LIST(offsetof(OldArmy, pieces), are_pieces)},
    {0},
};

static const Key FACE_DOWN_KEY = {.name = "face_down", KEY_FLAG};

static OldPiece old_piece(const Node *node)
{
    OldPiece piece = {0};
    read_old_item(node, PIECE_KEYS, &piece);
    return piece;
}

static void dictate(const void *given, Scribe *scribe)
{
    const OldArmy *old = given;
    scribe->put(scribe, "first_turn", "2");
    scribe->add_side(scribe, scribe->translate(N_("You")));
    scribe->add_side(scribe, scribe->translate(N_("Enemy")));
    for_each_child (option, old->options)
        if (strcmp(option->key.folded, FACE_DOWN_KEY.name) != 0)
            scribe->adopt(scribe, option, "cards", CARD_OPTION_KEYS, sizeof(CardOptions));
    for_each_child (piece, old->pieces)
        scribe->add_unit(scribe, piece, old_piece(piece).facts, NULL);
    if (!old->pieces->first)
        scribe->add_unit(scribe, NULL, NULL, NULL);
}

static bool lies_face_down(const OldArmy *old)
{
    const Spelling *option = node_scalar(old->options, FACE_DOWN_KEY.name);
    int32_t is_on = false;
    return option && scalar_read(option, &FACE_DOWN_KEY, &is_on) && is_on;
}

static void take_from_deck(Battle *battle, Card card)
{
    if (card != NO_CARD)
        battle->state->sides[CARDS_SIDE].dealt |= UINT64_C(1) << card;
}

/* The lists have changed since, so answers that led to no order yet cannot be given again. */
static void restore_order(Battle *battle, UnitId id, const OldPiece *piece, Scribe *scribe)
{
    const char *name = battle->units[id].name;
    if (piece->answers && piece->answers->first)
        scribe->recall(scribe, id,
                       (Recollection){piece->order
                                          ? N_("The answers for %s were: %s.")
                                          : N_("The answers for %s so far were: %s. Its questions begin again."),
                                      {name, scribe->spell(scribe, piece->answers)}});
    if (piece->order)
        scribe->recall_order(scribe, id, piece->order->value.text);
}

static void resume(const void *given, const Node *const *units, Battle *battle, Scribe *scribe)
{
    const OldArmy *old = given;
    bool face_down = lies_face_down(old);
    retell_story(scribe, old->story, face_down ? BIT(PLAYERS_SIDE) : 0);
    battle->state->turn = clamped(old->turn, 1, battle->scenario->turns);
    if (battle->state->turn > 1)
        tell(battle, NOTE(TURN_BEGAN, NO_UNIT, NO_UNIT, battle->state->turn, CARDS_SIDE));
    for_each_child (discard, old->discards) {
        Card card = NO_CARD;
        if (discard->kind == NODE_SCALAR && CARD_CODEC.read(discard->value.folded, &card))
            take_from_deck(battle, card);
    }
    for_each_unit (id, battle) {
        OldPiece piece = old_piece(units[id]);
        Role *role = &battle->roles[id];
        UnitId ward = unit_with_old_id(battle, units, piece.ward);
        take_from_deck(battle, role->card);
        if (card_has_suit(role->card) && card_suit(role->card) == SUIT_CLUBS && ward != id)
            role->ward = ward;
        role->shown = old->turn > 0 && role->card != NO_CARD && (piece.shown || !face_down);
        if (piece.lost)
            set_status(battle, id, STATUS_FLED);
        restore_order(battle, id, &piece, scribe);
    }
}

const Heir cards_heir = {"cards", N_("The cards opponent"), KEYS, sizeof(OldArmy), dictate, resume};
