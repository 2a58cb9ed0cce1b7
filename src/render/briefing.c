#include "render/briefing.h"

#include "engine/wording/translate.h"
#include "render/key_help.h"

json_t *briefings_json(const Scenario *scenario, int32_t reader)
{
    g_autoptr(Json) list = json_array();
    if (scenario->briefing)
        json_array_append_new(list, json_pack("{snssss}", "side", "title", _("Briefing"), "text", scenario->briefing));
    for (int32_t side = 0; side < SIDES; side++) {
        const SideSetup *setup = &scenario->sides[side];
        if (!setup->briefing || (reader != side && reader != NO_SIDE))
            continue;
        g_autofree char *title = g_strdup_printf(_("Secret briefing: %s"), setup->name);
        json_array_append_new(list, json_pack("{sissss}", "side", side, "title", title, "text", setup->briefing));
    }
    return json_array_size(list) > 0 ? g_steal_pointer(&list) : NULL;
}

void write_briefings(FILE *out, const Scenario *scenario, int32_t reader)
{
    g_autoptr(Json) briefings = briefings_json(scenario, reader);
    for_each_json (briefing, briefings) {
        fprintf(out, "\n%s\n", text_at(briefing, "title"));
        g_auto(GStrv) paragraphs = g_strsplit(text_at(briefing, "text"), "\n", -1);
        for (char **paragraph = paragraphs; *paragraph; paragraph++)
            write_wrapped(out, *paragraph, 2);
    }
}
