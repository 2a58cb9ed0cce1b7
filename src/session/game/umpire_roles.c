/* The umpire's changes to a unit's part in its army: its wing and plan, its card and its ward. */
#include "session/game/umpire_roles.h"

#include "engine/wording/translate.h"
#include "formats/staffs.h"
#include "session/game/log.h"
#include "session/game/typed_orders.h"

const Key RECAST_KEYS[] = {
    {"wing", KEY_TEXT, offsetof(Recast, wing), .size = NAME_SIZE},
    {"", KEY_GROUP, offsetof(Recast, plan), .keys = PLAN_KEYS},
    {"card", KEY_CODED, offsetof(Recast, card), .codec = &CARD_CODEC},
    {"manner", KEY_CODED, offsetof(Recast, manner), .codec = &CARD_CODEC},
    {"ward", KEY_TEXT, offsetof(Recast, ward), .size = NAME_SIZE},
    {0},
};

bool has_any_key(const Node *map, const Key *keys)
{
    for_each_child (entry, map)
        if (key_spelt(keys, entry->key.folded))
            return true;
    return false;
}

Recast recast_as_it_stands(const Role *role)
{
    return (Recast){
        .plan = role->author == AUTHOR_COMPUTER ? (Plan){0} : role->plan, .card = role->card, .manner = role->manner};
}

/* His word needs no messenger. With no plan left, a computer chooses one again. */
static bool give_plan(Game *game, UnitId id, const Plan *plan, GError **error)
{
    const Battle *battle = &game->battle;
    Role *role = &battle->roles[id];
    if (plan->has_goal && has_ground(battle->ruleset) && !field_contains(&battle->scenario->field, plan->to))
        return allowed(game, NOTE(H10_GOAL_OFF_THE_FIELD, id, NO_UNIT), error);
    role->plan = *plan;
    role->author = plan_is_blank(plan) ? AUTHOR_SCENARIO : AUTHOR_PERSON;
    role->flight_ends = 0;
    if (is_on_field(&battle->units[id]))
        role->post = battle->units[id].box.centre;
    return true;
}

/* A card that it gives up does not go back into the deck. With none, it draws again. */
static void give_card(Battle *battle, UnitId id, const Recast *recast)
{
    Role *role = &battle->roles[id];
    if (recast->card != role->card) {
        role->ward = NO_UNIT;
        role->shown |= recast->card != NO_CARD && battle->ruleset->on_table;
    }
    if (recast->card != NO_CARD)
        battle->state->sides[battle->units[id].side].dealt |= UINT64_C(1) << recast->card;
    role->card = recast->card;
    role->manner = recast->manner;
}

static bool give_ward(Game *game, UnitId id, const char *name, GError **error)
{
    Battle *battle = &game->battle;
    g_auto(Reader) reader = reader_new(game, overruler(game));
    g_autoptr(GArray) words = words_of(name);
    Order order = {ORDER_GUARD, id};
    if (!find_name(&reader, span_of(words), AMONG_ALL, AT_UNIT, &order.target))
        return refuse_at(error, NOWHERE, "%s", reader.complaint);
    if (!allowed(game, battle->ruleset->dealer->refuse(view_from(battle, id), &order), error))
        return false;
    battle->ruleset->dealer->obey(battle, &order);
    return true;
}

bool recast_unit(Game *game, UnitId id, const Node *map, const Recast *recast, GError **error)
{
    Battle *battle = &game->battle;
    Role *role = &battle->roles[id];
    if (*recast->wing) {
        role->wing = find_wing(&battle->scenario->sides[battle->units[id].side], recast->wing, error);
        role->wing_is_provisional = false;
        if (role->wing == NO_WING)
            return false;
    }
    give_card(battle, id, recast);
    /* On a field, a solo player must learn nothing of a hidden card from a refusal. */
    if (*recast->ward && (!battle->ruleset->dealer || (has_ground(battle->ruleset) && overruler(game).side != NO_SIDE)))
        return refuse_at(error, NOWHERE, _("Only the umpire may do that."));
    return (!*recast->ward || give_ward(game, id, recast->ward, error)) &&
           (!has_any_key(map, PLAN_KEYS) || give_plan(game, id, &recast->plan, error));
}
