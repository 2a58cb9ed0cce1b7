/* Dealing cards (K1, K5, K7) and choosing wards (K3). */
#include "engine/battle/presence.h"
#include "engine/players/convoy.h"
#include "systems/cards/personalities.h"
#include "systems/cards/suiting.h"
#include "systems/cards/table_plans.h"

#include <string.h>

static bool plays_for(const Unit *unit, int32_t side)
{
    return unit->side == side && is_in_play(unit->status);
}

/* K7 */
static bool may_keep(const Unit *unit, Card card)
{
    return card_is_joker(card) || card_suit(card) != SUIT_SPADES || unit->build.range > 0;
}

/* Drawing evenly from what is left is the same as taking the top of a shuffled deck. */
static Card draw_card(Random *random, const Unit *unit, uint64_t dealt, Card last)
{
    Card left[DECK_SIZE];
    int32_t count = 0;
    for (Card card = 1; card <= last; card++)
        if (!(dealt >> card & 1) && may_keep(unit, card))
            left[count++] = card;
    return count > 0 ? left[random_below(random, count)] : draw_card(random, unit, 0, last);
}

static int32_t parts_for(const Leaning *leaning, Card card)
{
    return leaning->parts[card_suit(card)][band_of(card, NO_CARD)];
}

/* When no card that suits the unit is left, another deck is opened. */
static Card draw_suited_card(Random *random, const Leaning *leaning, uint64_t dealt)
{
    int32_t whole = 0;
    for (Card card = 1; card < JOKER; card++)
        whole += dealt >> card & 1 ? 0 : parts_for(leaning, card);
    if (whole == 0)
        return draw_suited_card(random, leaning, 0);
    Card card = NO_CARD;
    for (int32_t part = random_below(random, whole); part >= 0;) {
        card++;
        part -= dealt >> card & 1 ? 0 : parts_for(leaning, card);
    }
    return card;
}

/* K5: a second card of any suit, whose rank suits the unit in the role of the first. */
static Card draw_suited_manner(Random *random, Leaning leaning, Card card)
{
    const uint8_t *bands = leaning.parts[card_suit(card)];
    if (bands[BAND_LOW] + bands[BAND_MIDDLE] + bands[BAND_COURT] == 0)
        return random_die(random, JOKER - 1);
    Leaning manners;
    for (Suit suit = SUIT_SPADES; suit < SUIT_COUNT; suit++)
        memcpy(manners.parts[suit], bands, BAND_COUNT);
    return draw_suited_card(random, &manners, 0);
}

static bool is_club(const Role *role)
{
    return role->card > RANKS * SUIT_CLUBS && role->card <= RANKS * (SUIT_CLUBS + 1);
}

/* A regiment is worth as much as the best character in it, and a convoy as much as any. */
static Worth worth_with_guests(const Battle *battle, UnitId id)
{
    Worth worth = convoy_of(battle, battle->units[id].side) == id ? WORTH_HEADQUARTERS : battle->units[id].build.worth;
    for_each_guest (guest, battle, id)
        if (battle->units[guest].build.worth > worth)
            worth = battle->units[guest].build.worth;
    return worth;
}

static bool may_be_ward(View view, UnitId id)
{
    const Unit *unit = &view.battle->units[id];
    return plays_for(unit, view.side) && unit->host == NO_UNIT && !is_club(&view.battle->roles[id]) &&
           (unit->status != STATUS_RESERVE || unit->arrives.turn == 0) &&
           worth_with_guests(view.battle, id) != WORTH_COMMON;
}

/* K3 gives the worthiest a guard first, so this asks whether one of those who would have one is fit for the unit. */
static bool has_fitting_ward(View view, UnitId id)
{
    const Battle *battle = view.battle;
    int32_t wards[WORTH_HEADQUARTERS + 1] = {0};
    int32_t clubs = 0;
    Worth fitting = WORTH_COMMON;
    for_each_of_side (other, battle, view.side) {
        clubs += is_club(&battle->roles[other]) && plays_for(&battle->units[other], view.side);
        if (!may_be_ward(view, other))
            continue;
        Worth worth = worth_with_guests(battle, other);
        wards[worth]++;
        if (worth > fitting && could_guard(battle, id, other))
            fitting = worth;
    }
    Worth next = WORTH_HEADQUARTERS;
    for (; next > WORTH_COMMON && clubs >= wards[next]; next--)
        clubs -= wards[next];
    return next != WORTH_COMMON && fitting == next;
}

static bool deals_blind(View view)
{
    return card_options(view.battle, view.side).deal == DEAL_BLIND || is_only_names(view.battle, view.side);
}

/* `last` is the last card of the deck that a blind deal may give. */
static Order deal_to(const Player *player, View view, UnitId id, Card last)
{
    const Battle *battle = view.battle;
    const Role *role = &battle->roles[id];
    uint64_t dealt = battle->state->sides[view.side].dealt;
    bool blind = deals_blind(view);
    Leaning leaning = leaning_of(battle, id, !blind && can_be_spared(battle, id) && has_fitting_ward(view, id));
    Random random = player_random(player, view);
    Order order = {ORDER_DEAL, id, .card = role->card, .manner = role->manner};
    if (!card_has_suit(order.card))
        order.card =
            blind ? draw_card(&random, &battle->units[id], dealt, last) : draw_suited_card(&random, &leaning, dealt);
    if (order.manner == NO_CARD && card_options(battle, view.side).two_cards)
        order.manner = blind ? random_die(&random, JOKER - 1) : draw_suited_manner(&random, leaning, order.card);
    order.reason = NOTE(order.manner ? K5_DEALT_TWO : K1_DEALT, id, NO_UNIT, order.card, order.manner);
    return order;
}

/* Among units still to deploy, and on a real table, there are only the wings and the order of the list to go by. */
static int64_t remoteness(const Battle *battle, UnitId one, UnitId other)
{
    const Unit *units = battle->units;
    int64_t apart = has_ground(battle->ruleset) ? distance_squared(units[one].box.centre, units[other].box.centre) : 0;
    bool minds_wings = !deals_blind(view_from(battle, one)) && battle->roles[one].wing != battle->roles[other].wing;
    return apart + (minds_wings ? MAX_UNITS : 0) + magnitude(one - other);
}

static Order resolve_joker(const Player *player, View view, UnitId id)
{
    const Battle *battle = view.battle;
    UnitId nearest = NO_UNIT;
    for_each_unit (other, battle) {
        Card card = battle->roles[other].card;
        if (plays_for(&battle->units[other], view.side) && card_has_suit(card) &&
            (nearest == NO_UNIT || remoteness(battle, id, other) < remoteness(battle, id, nearest)))
            nearest = other;
    }
    if (nearest == NO_UNIT || !may_keep(&battle->units[id], battle->roles[nearest].card))
        return deal_to(player, view, id, JOKER - 1);
    const Role *model = &battle->roles[nearest];
    return (Order){ORDER_DEAL, id, .card = model->card, .manner = model->manner,
                   .reason = NOTE(K1_JOKER, id, nearest, model->card)};
}

static bool needs_ward(View view, UnitId id)
{
    const Battle *battle = view.battle;
    const Role *role = &battle->roles[id];
    return is_club(role) && plays_for(&battle->units[id], view.side) && battle->units[id].host == NO_UNIT &&
           (role->ward == NO_UNIT || !plays_for(&battle->units[role->ward], view.side) ||
            is_club(&battle->roles[role->ward]));
}

/* K3: the wards with the fewest guards. If there are too few Clubs to go round, only the worthiest of those. */
static int32_t list_wards(View view, int32_t club_count, UnitId wards[MAX_UNITS])
{
    const Battle *battle = view.battle;
    int16_t guards[MAX_UNITS];
    memset(guards, 0, sizeof *guards * (size_t)battle->state->unit_count);
    for_each_of_side (id, battle, view.side)
        if (plays_for(&battle->units[id], view.side) && battle->roles[id].ward != NO_UNIT)
            guards[battle->roles[id].ward]++;

    int32_t count = 0;
    for_each_of_side (id, battle, view.side) {
        if (!may_be_ward(view, id) || (count > 0 && guards[id] > guards[wards[0]]))
            continue;
        count = count > 0 && guards[id] < guards[wards[0]] ? 0 : count;
        wards[count++] = id;
    }
    if (count <= club_count)
        return count;
    Worth best = WORTH_COMMON;
    int32_t kept = 0;
    for (int32_t index = 0; index < count; index++) {
        Worth worth = worth_with_guests(battle, wards[index]);
        kept = worth > best ? 0 : kept;
        best = worth > best ? worth : best;
        if (worth == best)
            wards[kept++] = wards[index];
    }
    return kept;
}

/* Where every Club will get one of these wards, the remotest picks first, so that none is left to cross the field. */
static bool pair_guard_and_ward(View view, const UnitId *clubs, int32_t club_count, Order *order)
{
    UnitId wards[MAX_UNITS];
    int32_t ward_count = list_wards(view, club_count, wards);
    int64_t sense = club_count <= ward_count ? -1 : 1;
    int64_t best = INT64_MAX;
    for (int32_t club = 0; club < club_count && ward_count > 0; club++) {
        UnitId nearest = wards[0];
        for (int32_t ward = 1; ward < ward_count; ward++)
            if (remoteness(view.battle, clubs[club], wards[ward]) < remoteness(view.battle, clubs[club], nearest))
                nearest = wards[ward];
        if (sense * remoteness(view.battle, clubs[club], nearest) < best) {
            best = sense * remoteness(view.battle, clubs[club], nearest);
            *order = (Order){ORDER_GUARD, clubs[club], nearest, .reason = NOTE(K3_WARD_CHOSEN, clubs[club], nearest)};
        }
    }
    return ward_count > 0;
}

static bool choose_ward(const Player *player, View view, Order *order)
{
    UnitId clubs[MAX_UNITS];
    int32_t count = 0;
    for_each_of_side (id, view.battle, view.side)
        if (needs_ward(view, id) && player_commands(player, view, id))
            clubs[count++] = id;
    if (count == 0 || pair_guard_and_ward(view, clubs, count, order))
        return count > 0;
    for (int32_t index = 0; index < count; index++) {
        *order = (Order){ORDER_GUARD, clubs[index], NO_UNIT, .reason = NOTE(K3_NO_WARD, clubs[index], NO_UNIT)};
        if (view.battle->roles[clubs[index]].ward != NO_UNIT)
            return true;
    }
    return false;
}

static bool deal_next(const Player *player, View view, Order *order)
{
    const Battle *battle = view.battle;
    bool two_cards = card_options(battle, view.side).two_cards;
    UnitId joker = NO_UNIT;
    for_each_of_side (id, battle, view.side) {
        const Role *role = &battle->roles[id];
        bool lacks_card = !card_has_suit(role->card) || (two_cards && role->manner == NO_CARD);
        if (!lacks_card || !plays_for(&battle->units[id], view.side) || battle->units[id].host != NO_UNIT ||
            !player_commands(player, view, id))
            continue;
        if (card_is_joker(role->card)) {
            joker = id;
        } else {
            *order = deal_to(player, view, id, DECK_SIZE);
            return true;
        }
    }
    if (joker != NO_UNIT)
        *order = resolve_joker(player, view, joker);
    return joker != NO_UNIT || choose_ward(player, view, order);
}

static bool next_order(const Player *player, View view, Order *order)
{
    return deal_next(player, view, order) || (view.battle->ruleset->on_table && choose_table_plan(player, view, order));
}

static Note refuse_deal(View view, const Order *order)
{
    if (order->kind == ORDER_DEAL) {
        bool real =
            order->card > NO_CARD && order->card <= DECK_SIZE && order->manner >= NO_CARD && order->manner <= DECK_SIZE;
        return real ? NOTHING_TO_NOTE : NOTE(K1_NO_SUCH_CARD, NO_UNIT, NO_UNIT);
    }
    const Unit *ward = view_unit(view, order->target);
    bool own = order->target == NO_UNIT || (ward && ward->side == view.side);
    if (!own)
        return NOTE(H6_NOT_YOURS, NO_UNIT, NO_UNIT);
    if (ward && !is_club(&view.battle->roles[order->unit]))
        return NOTE(K3_NOT_A_GUARD, order->unit, NO_UNIT);
    bool unfit = ward && (!is_in_play(ward->status) || is_club(&view.battle->roles[order->target]));
    return unfit ? NOTE(K3_NOT_A_WARD, order->target, NO_UNIT) : NOTHING_TO_NOTE;
}

static void take_card(SideState *side, Card card)
{
    uint64_t bit = UINT64_C(1) << card;
    /* K1: a card that was already out can only have come from a fresh deck. */
    side->dealt = side->dealt & bit ? bit : side->dealt | bit;
}

static void obey_deal(Battle *battle, const Order *order)
{
    Role *role = &battle->roles[order->unit];
    SideState *side = &battle->state->sides[battle->units[order->unit].side];
    if (order->kind == ORDER_GUARD) {
        role->ward = order->target;
        return;
    }
    bool copied = card_is_joker(role->card) && order->reason.id == K1_JOKER;
    if (!copied && order->card != role->card)
        take_card(side, order->card);
    give_cards(role, order->card, order->manner);
}

static NoteId personality_name(const Role *role)
{
    return card_has_suit(role->card) ? personality_of(role->card, role->manner, role->ward != NO_UNIT)->name : NO_NOTE;
}

const Dealer cards_dealer = {next_order, refuse_deal, obey_deal, personality_name, advise_on_unit, describe_table_plan};
