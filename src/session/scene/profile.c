/* A unit's profile and standing orders, ready to show. */
#include "render/profile.h"
#include "engine/battle/presence.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"
#include "render/catalogue.h"
#include "render/key_help.h"
#include "render/scenario.h"
#include "session/game/commanders.h"
#include "session/miniatures/table.h"
#include "session/scene/position.h"

static void add_line(json_t *profile, const char *name, char *value)
{
    json_array_append_new(
        json_object_get(profile, "profile"),
        json_pack("{sssoso}", "key", name, "label", json_of_text(name_in_words(name)), "value", json_of_text(value)));
}

static void add_traits(json_t *profile, const Key *key, const void *record)
{
    g_autoptr(Json) traits = json_of_key(key, record);
    for_each_json (trait, traits)
        json_array_append_new(json_object_get(profile, "traits"),
                              json_of_text(name_in_words(json_string_value(trait))));
}

static void add_keys(json_t *profile, const Key *keys, const char *record, const char *defaults)
{
    for_each_key (key, keys) {
        if (key->type == KEY_GROUP) {
            add_keys(profile, key->keys, record + key->offset, defaults + key->offset);
        } else if (g_str_equal(key->name, "traits")) {
            add_traits(profile, key, record);
        } else if (choice_index(KEYS_OF_THE_PIECE, key->name) < 0 && key_is_notable(key, record, defaults, true)) {
            add_line(profile, key->name, value_in_words(key, record));
        }
    }
}

static json_t *profile_json(const Battle *battle, UnitId id)
{
    json_t *profile = json_pack("{s[]s[]}", "profile", "traits");
    g_autofree char *defaults = g_malloc0(battle->sheet_size);
    keys_initialise(battle->ruleset->unit_keys, defaults);
    add_keys(profile, battle->ruleset->unit_keys, unit_sheet(battle, id), defaults);
    if (battle->units[id].points > 0)
        add_line(profile, "points", g_strdup(decimal_numeral(battle->units[id].points).text));
    return profile;
}

json_t *profiles_json(View view, const bool *wanted)
{
    json_t *profiles = json_object();
    for (int32_t side = 0; side < SIDES; side++) {
        bool own = view.side == NO_SIDE || view.side == side || view.battle->state->waiting == BATTLE_OVER;
        g_auto(Battle) known = without_secrets(view.battle, own ? side : !side);
        for_each_unit (id, &known)
            if (known.units[id].side == side && wanted[id])
                json_object_set_new(profiles, piece_id(&known, id).text, profile_json(&known, id));
    }
    return profiles;
}

typedef struct StandingMenu {
    const char *label;
    StandingReply usual; /* what REPLY_USUAL comes to, unless it is a choice of its own */
    PromptKind answers;
    struct {
        StandingReply reply;
        const char *label, *order;
    } choices[4];
} StandingMenu;

static const StandingMenu STANDING_MENUS[] = {
    {N_("When charged"),
     REPLY_NO,
     PROMPT_CHARGED,
     {{REPLY_NO, N_("Hold"), "when charged hold"},
      {REPLY_YES, N_("Retreat"), "when charged retreat"},
      {REPLY_ASK, N_("Ask me"), "when charged ask"}}},
    {N_("When the enemy flees"),
     REPLY_YES,
     PROMPT_PURSUIT,
     {{REPLY_YES, N_("Pursue"), "always pursue"},
      {REPLY_NO, N_("Hold"), "never pursue"},
      {REPLY_ASK, N_("Ask me"), "ask pursue"}}},
    {N_("When it may break through"),
     REPLY_USUAL,
     PROMPT_BREAKTHROUGH,
     {{REPLY_USUAL, N_("Charge the weaker"), "usually break through"},
      {REPLY_YES, N_("Always charge"), "always break through"},
      {REPLY_NO, N_("Hold"), "never break through"},
      {REPLY_ASK, N_("Ask me"), "ask break through"}}},
};

static json_t *choice_json(const char *label, const char *piece, const char *order, bool chosen)
{
    return json_pack("{ssss++sb}", "label", label, "text", piece, ": ", order, "chosen", chosen);
}

static json_t *menu_json(const StandingMenu *menu, const StandingOrders *standing, const char *piece)
{
    StandingReply reply = standing->replies[menu->answers];
    json_t *choices = json_array();
    for (int index = 0; index < COUNT_OF(menu->choices) && menu->choices[index].label; index++)
        json_array_append_new(choices,
                              choice_json(translate(menu->choices[index].label), piece, menu->choices[index].order,
                                          menu->choices[index].reply == (reply == REPLY_USUAL ? menu->usual : reply)));
    return json_pack("{ssso}", "label", translate(menu->label), "choices", choices);
}

/* Rules that put a decision to a unit have a step to follow it. */
static bool may_ask(const Ruleset *ruleset, PromptKind decision)
{
    for (const StepKind *kind = ruleset->steps; kind < ruleset->steps + ruleset->step_count; kind++)
        if (kind->follows & BIT(decision))
            return true;
    return false;
}

static json_t *standing_json(const Game *game, UnitId id)
{
    const StandingOrders *standing = &game->standing[id];
    PieceId piece = piece_id(&game->battle, id);
    json_t *menus = json_array();
    for (const StandingMenu *menu = STANDING_MENUS; menu < STANDING_MENUS + COUNT_OF(STANDING_MENUS); menu++)
        if (may_ask(game->battle.ruleset, menu->answers))
            json_array_append_new(menus, menu_json(menu, standing, piece.text));
    if (game->battle.units[id].hidden)
        json_array_append_new(
            menus, json_pack("{sss[oo]}", "label", _("While hidden"), "choices",
                             choice_json(_("Stay hidden"), piece.text, "never ambush", standing->ambush == 0),
                             choice_json(_("Ambush"), piece.text, "ambush", standing->ambush > 0)));
    return menus;
}

/* What the umpire's `set` can change of a unit, where that is not the default. */
static json_t *settable_json(const Battle *battle, UnitId id)
{
    json_t *usual = json_object();
    json_t *keys = json_object();
    g_autofree void *defaults = default_record(battle->ruleset->unit_keys, battle->sheet_size);
    json_add_record(usual, battle->ruleset->unit_keys, defaults);
    json_add_record(keys, battle->ruleset->unit_keys, unit_sheet(battle, id));
    json_changes(usual, keys);
    for (const char *const *name = KEYS_OF_THE_PIECE; *name; name++)
        json_object_del(keys, *name);
    return keys;
}

static void add_settable_keys(json_t *profiles, const Game *game, int32_t seat)
{
    for (int32_t side = 0; side < SIDES; side++) {
        g_auto(Battle) known = without_secrets(&game->battle, seat == NO_SIDE ? side : seat);
        for_each_of_side (id, &known, side) {
            json_t *profile = json_object_get(profiles, piece_id(&known, id).text);
            if (profile)
                json_object_set_new(profile, "keys", settable_json(&known, id));
        }
    }
}

void amend_profiles(json_t *profiles, const Game *game, Seat seat)
{
    const Battle *battle = &game->battle;
    if (!has_field(game) && (seat.side == NO_SIDE || is_solo_player(game, seat)))
        add_settable_keys(profiles, game, seat.side);
    for_each_unit (id, battle) {
        const Unit *unit = &battle->units[id];
        json_t *profile = json_object_get(profiles, piece_id(battle, id).text);
        if (profile && at_table(game))
            json_object_set_new(profile, "states", table_states(game, id));
        const Commander *commander = commander_at(game, seat_of_unit(game, id));
        if (profile && knows_allies(game, seat.side, unit->side))
            json_object_set_new(profile, "commander", json_string(commander->name));
        if (has_field(game) && is_in_play(unit->status) && !game_is_over(game) && commander->human &&
            seat_commands(game, seat, id))
            json_object_set_new(profile, "standing", standing_json(game, id));
    }
}
