#include "hosts/server/source.h"

#include <hetman/examples.h>

static bool read_players(HttpCall *call, GameSource *source)
{
    source->players = optional_texts(call, "players");
    if (*source->players && g_strv_length(source->players) != 2)
        return refuse(call, STATUS_BAD_REQUEST, _("'players' must name one for each of the two sides."));
    for (int side = 0; source->players[side]; side++) {
        g_autofree char *player = source->players[side];
        source->players[side] = g_strdup_printf("%d=%s", side + 1, player);
    }
    return !is_refused(call);
}

bool source_given(HttpCall *call, GameSource *source)
{
    const char *example = optional_text(call, "example");
    const char *text = optional_text(call, "scenario");
    source->house_rules = optional_texts(call, "house_rules");
    if (!read_players(call, source))
        return false;
    if (!example == !text)
        return refuse(call, STATUS_BAD_REQUEST, _("The request needs either 'example' or 'scenario'."));
    source->name = g_strdup(example ? example : "scenario");
    source->text = example ? hm_example_text(example, &call->error) : g_strdup(text);
    return source->text || refuse_with_error(call);
}

void source_clear(GameSource *source)
{
    g_free(source->text);
    g_free(source->name);
    g_strfreev(source->house_rules);
    g_strfreev(source->players);
}

hm_scenario *source_load(const GameSource *source, hm_error **error)
{
    return hm_scenario_parse(source->text, source->name, (const char *const *)source->house_rules, error);
}

hm_scenario *source_load_to_play(const GameSource *source, hm_error **error)
{
    g_autoptr(hm_scenario) scenario = source_load(source, error);
    for (char **player = source->players; scenario && *player; player++)
        if (!hm_scenario_set_player(scenario, *player, error))
            return NULL;
    return g_steal_pointer(&scenario);
}

hm_subject source_subject(const GameSource *source)
{
    return (hm_subject){source->name, .text = source->text, .house_rules = (const char *const *)source->house_rules,
                        .players = (const char *const *)source->players};
}
