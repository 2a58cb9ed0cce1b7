#include "session/campaign/veteran.h"

#include "engine/wording/translate.h"
#include "systems/pool/play/play.h"

/* P10: blocks and heroes change detachments in the course of a battle. */
void regroup_veteran(const Veteran *veteran)
{
    const PoolSheet *sheet = pool_sheet(&veteran->game->battle, veteran->id);
    json_t *changed = json_object_get(veteran->member.unit, "changed");
    json_t *names = json_array();
    for (int32_t index = 0; index < sheet->detachment.named.count; index++)
        json_array_append_new(names, json_string(sheet->detachment.named.names[index]));
    json_object_update_new(changed, json_pack("{sisosi}", "heroes", detachment_heroes(&sheet->detachment), "hero_names",
                                              names, "value", sheet->detachment.value));
    if (sheet->detachment.units > 0)
        set_count(changed, "units", sheet->detachment.units);
    for (int32_t index = 0; index < sheet->fallen.count; index++)
        chronicle_member(veteran->campaign, veteran->member, "hero_fell", _("%s fell while with %s."),
                         sheet->fallen.names[index], veteran->after->name);
    int32_t gained = veteran->after->mustered - veteran->before->mustered;
    add_to_count(veteran->member.unit, "full", gained);
    if (gained != 0)
        chronicle_member(veteran->campaign, veteran->member, "regrouped",
                         _("%s was regrouped, and its full strength is now %d."), veteran->after->name,
                         int_at(veteran->member.unit, "full"));
}
