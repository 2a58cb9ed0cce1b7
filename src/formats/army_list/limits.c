/* What a list asks of an army. */
#include "formats/army_list.h"

#include "engine/wording/translate.h"

Quota entry_quota(const ArmyEntry *entry, int32_t points)
{
    const int64_t per = (int64_t)ONE * QUOTA_POINTS;
    if (points < entry->from_points)
        return (Quota){0, 0};
    if (entry->is_general)
        return (Quota){0, 1};
    int32_t least = (int32_t)((int64_t)entry->least * points / per);
    int32_t most = entry->most == 0 ? NO_MOST : (int32_t)(((int64_t)entry->most * points + per - 1) / per);
    return entry->unique ? (Quota){lesser(least, 1), 1} : (Quota){least, most};
}

int32_t picks_of_entry(const GArray *picks, int32_t entry)
{
    int32_t count = 0;
    for_each_pick(pick, picks) count += pick->entry == entry;
    return count;
}

int32_t generals_among(const ArmyList *list, const GArray *picks)
{
    int32_t count = 0;
    for_each_pick(pick, picks) count += list->entries[pick->entry].is_general;
    return count;
}

bool may_add_pick(const ArmyList *list, const GArray *picks, int32_t entry, int32_t points)
{
    return picks->len < MAX_PICKS && picks_of_entry(picks, entry) < entry_quota(&list->entries[entry], points).most &&
           !(list->entries[entry].is_general && generals_among(list, picks) > 0);
}

static void check_generals(const ArmyList *list, const GArray *picks, int32_t points, GPtrArray *problems)
{
    g_autoptr(GString) choices = g_string_new(NULL);
    for (const ArmyEntry *entry = list->entries; entry < list->entries + list->entry_count; entry++)
        if (entry->is_general && entry_quota(entry, points).most > 0)
            g_string_append_printf(choices, "%s%s", choices->len ? ", " : "", entry->name);
    int32_t count = generals_among(list, picks);
    if (count == 0 && choices->len > 0)
        warn_at(problems, NOWHERE, _("The army needs a general. The list has: %s."), choices->str);
    if (count > 1)
        warn_at(problems, NOWHERE, _("The army may have only one general, and has %d."), count);
}

static void check_quota(const ArmyEntry *entry, int32_t count, int32_t points, GPtrArray *problems)
{
    Quota quota = entry_quota(entry, points);
    if (count > 0 && points < entry->from_points)
        warn_at(problems, NOWHERE, _("%s: only for an army of %d points or more."), entry->name, entry->from_points);
    else if (count < quota.least)
        warn_at(problems, NOWHERE,
                translate_count("%s: an army of %d points needs at least %d unit, and this has %d.",
                                "%s: an army of %d points needs at least %d units, and this has %d.", quota.least),
                entry->name, points, quota.least, count);
    else if (count > quota.most && !entry->is_general)
        warn_at(problems, NOWHERE,
                translate_count("%s: an army of %d points may have at most %d unit, and this has %d.",
                                "%s: an army of %d points may have at most %d units, and this has %d.", quota.most),
                entry->name, points, quota.most, count);
}

static void check_size(const ArmyEntry *entry, const Pick *pick, GPtrArray *problems)
{
    if (pick->models >= entry->fewest_models && pick->models <= entry->most_models)
        return;
    if (entry->fewest_models == entry->most_models)
        warn_at(problems, NOWHERE, _("%s: the number of models must be %d, not %d."), pick->name, entry->most_models,
                pick->models);
    else
        warn_at(problems, NOWHERE, _("%s: the number of models must be from %d to %d, not %d."), pick->name,
                entry->fewest_models, entry->most_models, pick->models);
}

GPtrArray *picks_problems(ArmyList *list, const GArray *picks, int32_t points)
{
    GPtrArray *problems = g_ptr_array_new_with_free_func(g_free);
    int32_t total = picks_price(list, picks);
    if (total > points)
        warn_at(problems, NOWHERE, _("The army's points come to %d, which is %d over its limit of %d."), total,
                total - points, points);
    check_generals(list, picks, points, problems);
    for (int32_t entry = 0; entry < list->entry_count; entry++)
        check_quota(&list->entries[entry], picks_of_entry(picks, entry), points, problems);
    g_autoptr(GArray) named = g_array_copy((GArray *)picks);
    name_picks(list, named, NULL);
    for_each_pick(pick, named) check_size(&list->entries[pick->entry], pick, problems);
    return problems;
}

bool expect_army_points(int32_t points, GError **error)
{
    return (points >= 1 && points <= MAX_ARMY_POINTS) ||
           refuse_at(error, NOWHERE, _("An army's points must be from 1 to %d."), MAX_ARMY_POINTS);
}
