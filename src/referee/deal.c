/* Deals to an army on a real table. It is set out as a battle with no field, so that the same dealer serves as in any
 * other. There all stand at one point, and the nearest friend is the nearest in the list. */
#include "engine/players/cards/situation.h"
#include "referee/call.h"
#include "referee/piece.h"
#include "referee/writer.h"
#include "systems/cards/lists.h"

#include <stdlib.h>

typedef struct DealRequest {
    Piece pieces[MAX_PIECES];
    int32_t count;
    Card discards[DECK_SIZE];
    int32_t discard_count;
    bool two_cards;
    const Node *seed;
} DealRequest;

static const Key PIECE_KEY = {"unit", KEY_RECORD, .keys = PIECE_IN_PLAY_KEYS};
static const Key DISCARD_KEY = {"card", KEY_CODED, .codec = &CARD_CODEC};

static const Key REQUEST_KEYS[] = {
    {"units", KEY_LIST, offsetof(DealRequest, pieces), .max = MAX_PIECES, .keys = &PIECE_KEY, .size = sizeof(Piece),
     .count_at = offsetof(DealRequest, count)},
    {"discards", KEY_LIST, offsetof(DealRequest, discards), .max = DECK_SIZE, .keys = &DISCARD_KEY,
     .size = sizeof(Card), .count_at = offsetof(DealRequest, discard_count)},
    {"two_cards", KEY_FLAG, .offset = offsetof(DealRequest, two_cards)},
    {TREE_KEY(DealRequest, seed), .required = true},
    {0},
};

typedef struct Deal {
    Battle battle;
    Scenario scenario;
    State state;
    Unit units[MAX_PIECES];
    Role roles[MAX_PIECES];
} Deal;

static void take_from_deck(Deal *dealt, Card card)
{
    dealt->state.sides[0].dealt |= UINT64_C(1) << card;
}

static Deal *set_table(Arena *arena, const DealRequest *request)
{
    Deal *dealt = arena_borrow(arena, sizeof *dealt);
    dealt->battle = (Battle){&dealt->scenario, .state = &dealt->state, .units = dealt->units, .roles = dealt->roles};
    dealt->scenario.sides[0].cards.two_cards = request->two_cards;
    dealt->state.unit_count = dealt->scenario.listing_count = dealt->scenario.first_side_count = request->count;
    for (UnitId id = 0; id < request->count; id++) {
        const Piece *piece = &request->pieces[id];
        dealt->units[id] = (Unit){.status = piece->lost ? STATUS_DESTROYED : STATUS_STEADY,
                                  .host = NO_UNIT,
                                  .build = {.range = piece->shoots, .worth = piece->worth}};
        bool guards = piece->card != NO_CARD && card_suit(piece->card) == SUIT_CLUBS && piece->ward < request->count;
        dealt->roles[id] = (Role){piece->card, piece->manner, guards ? piece->ward : NO_UNIT};
        take_from_deck(dealt, piece->card);
    }
    for (int32_t index = 0; index < request->discard_count; index++)
        take_from_deck(dealt, request->discards[index]);
    return dealt;
}

static void carry_out(Deal *dealt, const Order *order)
{
    dealt->state.sides[0].orders++;
    if (order->kind == ORDER_GUARD) {
        dealt->roles[order->unit].ward = order->target;
    } else {
        dealt->roles[order->unit] = (Role){order->card, order->manner, NO_UNIT};
        take_from_deck(dealt, order->card);
    }
}

static void add_card(Writer *writer, const char *name, Card card)
{
    char text[WORD_SIZE];
    if (card == NO_CARD)
        return;
    CARD_CODEC.write(card, text);
    writer_text(writer, name, text);
}

static void add_role(Writer *writer, const Role *role)
{
    char rule[RULE_NUMBER_SIZE];
    writer_open(writer, NULL, '{');
    add_card(writer, "card", role->card);
    add_card(writer, "manner", role->manner);
    if (role->ward != NO_UNIT)
        writer_number(writer, "ward", role->ward);
    if (role->card != NO_CARD && !card_is_joker(role->card))
        writer_text(writer, "rule",
                    note_rule(personality_of(role->card, role->manner, role->ward != NO_UNIT)->name, rule));
    writer_close(writer, '}');
}

static const char *piece_name(const void *request, Named what, int32_t id)
{
    (void)what;
    return ((const DealRequest *)request)->pieces[id].name;
}

static void add_story(Writer *writer, const DealRequest *request, Note note)
{
    char *text = account_text(&(Voice){piece_name, request}, &(Account){.note = note});
    writer_reason(writer, note.id, text);
    free(text);
}

char *call_deal(Call *call)
{
    const DealRequest *request = call_read(call, REQUEST_KEYS, sizeof *request);
    Player *dealer = arena_borrow(&call->arena, sizeof *dealer);
    if (!request || !seed_from_node(request->seed, &dealer->seed, &call->objection))
        return NULL;

    Deal *dealt = set_table(&call->arena, request);
    Writer writer;
    writer_start(&writer);
    writer_open(&writer, "story", '[');
    for (Order order; deal_next(dealer, (View){&dealt->battle, 0}, &order);) {
        carry_out(dealt, &order);
        add_story(&writer, request, order.reason);
    }
    writer_close(&writer, ']');
    writer_open(&writer, "roles", '[');
    for (UnitId id = 0; id < request->count; id++)
        add_role(&writer, &dealt->roles[id]);
    writer_close(&writer, ']');
    return writer_finish(&writer);
}
