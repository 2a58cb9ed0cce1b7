/* From a view to a picture. */
#include "render/battle.h"

#include "engine/battle/score.h"
#include "engine/wording/text.h"
#include "engine/wording/translate.h"

static Fortune fortune_of(Status status)
{
    static const Fortune FORTUNES[] = {FORTUNE_ABSENT, FORTUNE_STEADY,      FORTUNE_FLEEING, FORTUNE_DESTROYED,
                                       FORTUNE_FLED,   FORTUNE_SURRENDERED, FORTUNE_ABSENT};
    return FORTUNES[status];
}

static Token token_of(const Unit *unit, const char *state)
{
    static const Emblem EMBLEMS[] = {EMBLEM_FOOT, EMBLEM_HORSE, EMBLEM_BEAST, EMBLEM_HERO, EMBLEM_MACHINE};
    return (Token){.name = unit->name,
                   .side = unit->side,
                   .fortune = fortune_of(unit->status),
                   .box = unit->box,
                   .emblem = EMBLEMS[unit->build.figure],
                   .models = unit->models,
                   .mustered = unit->mustered,
                   .shoots = unit->build.range > 0,
                   .commands = unit->build.general,
                   .hidden = unit->hidden,
                   .engaged = is_engaged(unit),
                   .joined = unit->host != NO_UNIT,
                   .state = state};
}

static char *score_caption(const Battle *battle, int32_t side)
{
    return battle->state->waiting == BATTLE_OVER
               ? g_strdup_printf(_("%s points"), decimal_numeral(battle->state->sides[side].score).text)
               : NULL;
}

GBytes *battle_map(View view, bool centimetres, ImageFormat format, GError **error)
{
    const Battle *battle = view.battle;
    const Scenario *scenario = battle->scenario;
    if (!battle->ruleset->field) {
        refuse_at(error, NOWHERE, _("A game of '%s' has no field to draw."), ruleset_name(battle->ruleset));
        return NULL;
    }
    g_autoptr(GPtrArray) strings = g_ptr_array_new_with_free_func(g_free);
    g_autofree Token *tokens = g_new(Token, battle->state->unit_count);
    g_autofree Marker *markers = g_new(Marker, scenario->objective_count + 1);
    g_autofree char *verdict = battle_verdict(battle);
    Picture picture = {.title = scenario->name,
                       .subtitle = verdict,
                       .field = scenario->field,
                       .night = battle->state->dark,
                       .centimetres = centimetres,
                       .objectives = markers,
                       .objective_count = scenario->objective_count,
                       .tokens = tokens};
    for (int32_t side = 0; side < SIDES; side++) {
        picture.side_names[side] = scenario->sides[side].name;
        picture.side_captions[side] = score_caption(battle, side);
        g_ptr_array_add(strings, (char *)picture.side_captions[side]);
    }
    for (int32_t index = 0; index < scenario->objective_count; index++) {
        const Objective *objective = &scenario->objectives[index];
        markers[index] = (Marker){objective->name, objective->at, objective_range(battle), objective->points,
                                  objective_holder(view, objective)};
    }
    for_each_unit (id, battle) {
        if (!view_knows(view, id))
            continue;
        Condition condition = condition_of(battle, id);
        char *state = condition_text(battle, id, view_owns(view, id) ? condition : outward_condition(condition));
        g_ptr_array_add(strings, state);
        tokens[picture.token_count++] = token_of(&battle->units[id], state);
    }
    return picture_draw(&picture, format, error);
}
