#include "formats/import/lineup.h"

#include "formats/import/lexicon.h"

#include <string.h>

/* Above every key's range, and small enough to add up. */
enum { LARGEST_NUMBER = 10000 };

static void gather(GArray *statlines, const Node *selection)
{
    Statline line;
    for_each_child (profile, entry_list(selection, "profiles"))
        if (statline_read(profile, selection, &line))
            g_array_append_val(statlines, line);
    for_each_child (child, entry_list(selection, "selections"))
        gather(statlines, child);
}

int32_t most_alike(const Node *selection)
{
    int32_t most = 0;
    for_each_child (child, entry_list(selection, "selections"))
        most = is_of_type(child, "model") ? greater(most, number_of(child)) : most;
    return most;
}

/* How many the unit has of the selection that a profile stands on or is named after; 0 if there is none. */
static int32_t bearers_of(const Statline *line, const Node *unit)
{
    int32_t count = line->owner == unit ? 0 : number_of(line->owner);
    for_each_child (child, entry_list(unit, "selections"))
        count = are_namesakes(child, line->profile) ? greater(count, number_of(child)) : count;
    return count;
}

static bool is_named_as_models(const Statline *line, const Node *unit, int32_t most)
{
    for_each_child (child, entry_list(unit, "selections"))
        if (is_of_type(child, "model") && number_of(child) == most && are_namesakes(child, line->profile))
            return true;
    return false;
}

/* How many of a profile's words are in the unit's name, up to three. */
static int32_t likeness_of_name(const Statline *line, const Node *unit)
{
    g_auto(GStrv) words = g_strsplit(entry_text(line->profile, "stem"), "_", -1);
    g_auto(GStrv) units = g_strsplit(entry_text(unit, "stem"), "_", -1);
    int32_t shared = 0;
    for (char **word = words; *word; word++)
        shared += g_strv_contains((const char *const *)units, *word);
    return lesser(shared, 3);
}

static bool leads_another(const Lineup *lineup, const Statline *line)
{
    for (const Statline *other = lineup_statlines(lineup); other->profile; other++)
        if (is_leader_of(line, other) && stat_number(line, WOUNDS) == stat_number(other, WOUNDS))
            return true;
    return false;
}

/* In falling order of weight: it is no mount, can be wounded, is no option, is a hull, bears the name of the unit or
 * its models, is no handler, is not one man among many, is no other's leader, is braver (a rider against a beast), has
 * fewer attacks, is the commonest, and has most of the unit's name. */
static int32_t claim_to_be_body(const Lineup *lineup, const Statline *line, const Node *unit, int32_t most)
{
    bool is_lone = most > 1 && bearers_of(line, unit) == 1 && stat_number(line, WOUNDS) == 1;
    bool is_extra = line->owner != unit && !is_troop(line->owner);
    int32_t rank = !is_of_type(line->owner, "mount");
    rank = rank * 2 + (g_ascii_isdigit(line->values[TOUGHNESS][0]) != 0);
    rank = rank * 2 + !is_extra;
    rank = rank * 2 + (!is_extra && is_hull(line));
    rank = rank * 2 + (are_namesakes(line->profile, unit) || is_named_as_models(line, unit, most));
    rank = rank * 2 + !lexicon_value_within("crew", line->name);
    rank = rank * 2 + !is_lone;
    rank = rank * 2 + (line->owner != unit || !leads_another(lineup, line));
    rank = rank * 16 + clamped(stat_number(line, MORALE), 0, 15);
    rank = rank * 16 + 15 - clamped(stat_number(line, ATTACKS), 0, 15);
    rank = rank * 2 + (line->owner == unit || number_of(line->owner) >= most);
    return rank * 4 + likeness_of_name(line, unit);
}

static bool is_mount_of(const Statline *line, const Statline *body, bool of_character)
{
    enum { SLOWEST_TEAM = 6 };
    if (is_of_type(line->owner, "mount"))
        return true;
    int32_t move = rating_estimate(line->values[MOVE]);
    if (is_hull(body))
        return move >= SLOWEST_TEAM && stat_number(line, SHOOTING) <= 0;
    /* A whirling madman's dice are no pace for those who loose him. */
    bool is_faster = move > greater(rating_estimate(body->values[MOVE]), 0) &&
                     (stat_number(line, MOVE) > 0 || stat_is_blank(body, MOVE));
    return is_faster || (of_character && move > 0 && stat_number(line, SHOOTING) <= 0);
}

static void cast_parts(Lineup *lineup, const Node *unit)
{
    int32_t best = 0;
    int32_t most = most_alike(unit);
    bool of_character = is_character(unit);
    for (const Statline *line = lineup_statlines(lineup); line->profile; line++) {
        int32_t claim = claim_to_be_body(lineup, line, unit, most);
        lineup->body = !lineup->body || claim > best ? line : lineup->body;
        best = greater(best, claim);
    }
    for (const Statline *line = lineup_statlines(lineup); lineup->body && line->profile; line++) {
        if (line == lineup->body)
            continue;
        /* One that cannot shoot is the likelier beast. */
        bool is_likelier =
            !lineup->mount || (stat_number(lineup->mount, SHOOTING) > 0 && stat_number(line, SHOOTING) <= 0 &&
                               !is_of_type(lineup->mount->owner, "mount"));
        if (is_mount_of(line, lineup->body, of_character))
            lineup->mount = is_likelier ? line : lineup->mount;
        else if (is_hull(lineup->body) && stat_number(line, MELEE) > 0 &&
                 (!lineup->crew || (is_option(lineup->crew->owner) && !is_option(line->owner))))
            lineup->crew = line;
    }
}

const Statline *lineup_statline_of(const Lineup *lineup, const Node *selection)
{
    const Statline *named = NULL;
    for (const Statline *line = lineup_statlines(lineup); line->profile; line++) {
        if (line->owner == selection)
            return line;
        named = !named && are_namesakes(line->profile, selection) ? line : named;
    }
    return named;
}

/* Handlers, who have other wounds than their beast, are not counted; nor are steeds listed as models. */
static int32_t count_troops(const Lineup *lineup, const Node *selection)
{
    int32_t count = 0;
    for_each_child (child, entry_list(selection, "selections")) {
        const Statline *line = lineup->body && child != lineup->body->owner ? lineup_statline_of(lineup, child) : NULL;
        bool is_other =
            line && (stat_number(line, WOUNDS) != stat_number(lineup->body, WOUNDS) || line == lineup->mount);
        int32_t within = is_of_type(child, "model") ? 0 : count_troops(lineup, child);
        if (!is_other)
            count = lesser(count + (within == 0 && is_troop(child) ? number_of(child) : within), LARGEST_NUMBER);
    }
    return count;
}

/* There are never more hulls than crew, so with no count on the hull itself the least count is theirs. */
static int32_t count_hulls(const Lineup *lineup, const Node *unit)
{
    if (lineup->body->owner != unit)
        return number_of(lineup->body->owner);
    int32_t least = 0;
    for_each_child (child, entry_list(unit, "selections")) {
        const Statline *line = lineup_statline_of(lineup, child);
        if (is_troop(child) && !lexicon_value_within("crew", entry_text(child, "name")) &&
            (!line || line == lineup->body))
            least = least ? lesser(least, number_of(child)) : number_of(child);
    }
    return least;
}

/* Some catalogues sell the troopers as an upgrade, which then has their profile or their name, or else bears most of
 * the cost. */
static const Node *troops_as_option(const Lineup *lineup, const Node *unit)
{
    const char *name = lineup->body ? entry_text(lineup->body->profile, "stem") : "";
    int64_t points = points_of(unit);
    const Node *dearest = NULL;
    for_each_child (child, entry_list(unit, "selections")) {
        if (!is_option(child) || number_of(child) < 2)
            continue;
        if (are_namesakes(child, unit) || (*name && g_str_has_prefix(entry_text(child, "stem"), name)) ||
            (lineup->body && child == lineup->body->owner))
            return child;
        if (2 * points_of(child) > points && !lineup_statline_of(lineup, child) && number_of(unit) == 1)
            dearest = child;
    }
    return dearest;
}

Lineup lineup_read(const Node *unit)
{
    Lineup lineup = {g_array_new(true, true, sizeof(Statline))};
    gather(lineup.statlines, unit);
    cast_parts(&lineup, unit);
    bool is_machine = lineup.body && is_hull(lineup.body);
    lineup.models = is_machine ? count_hulls(&lineup, unit) : count_troops(&lineup, unit);
    if (lineup.models == 0) {
        lineup.troops = is_character(unit) ? NULL : troops_as_option(&lineup, unit);
        lineup.models = greater(number_of(lineup.troops ? lineup.troops : unit), 1);
    }
    return lineup;
}

void lineup_clear(Lineup *lineup)
{
    g_array_unref(lineup->statlines);
}

/* By his title, which may stand in brackets as in "Netmaster (champion)", by a profile of command, or by his ratings.
 */
const char *lineup_officer(const Lineup *lineup, const Node *selection)
{
    const char *name = entry_text(selection, "name");
    const char *officer = lexicon_value("command", name);
    if (!officer && strchr(name, '('))
        officer = lexicon_value("command", strchr(name, '(') + 1);
    for_each_child (profile, entry_list(selection, "profiles"))
        if (!officer && is_of_type(profile, "command"))
            officer = lexicon_value("command", entry_text(profile, "name"));
    const Statline *line = number_of(selection) == 1 ? lineup_statline_of(lineup, selection) : NULL;
    return !officer && line && lineup->models > 1 && is_leader_of(line, lineup->body) ? "leader" : officer;
}
