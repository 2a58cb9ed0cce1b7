#include "formats/import/lineup.h"

#include "formats/import/lexicon.h"

#include <string.h>

const char *const STAT_KEYS[] = {"move",   "melee",      "shooting", "strength", "toughness",
                                 "wounds", "initiative", "attacks",  "morale",   NULL};

/* Above every key's range, and small enough to add up. */
enum { LARGEST_NUMBER = 10000 };

bool is_of_type(const Node *selection, const char *type)
{
    return g_ascii_strcasecmp(entry_text(selection, "type"), type) == 0;
}

static int32_t whole_number(const char *text, int32_t otherwise)
{
    int64_t value = 0;
    return g_ascii_isdigit(*text) && read_decimal(text, &value) ? (int32_t)MIN(value / ONE, LARGEST_NUMBER) : otherwise;
}

int32_t number_of(const Node *selection)
{
    return whole_number(entry_text(selection, "number"), 1);
}

int32_t stat_number(const Statline *line, Stat stat)
{
    return whole_number(line->values[stat], -1);
}

const char *characteristic_text(const Node *characteristic)
{
    return entry_text(characteristic, node_entry(characteristic, "$text") ? "$text" : "value");
}

const char *profile_type(const Node *profile)
{
    return entry_text(profile, node_entry(profile, "typename") ? "typename" : "profiletypename");
}

const char *profile_gives(const Node *profile, const char *key)
{
    for_each_child (characteristic, entry_list(profile, "characteristics"))
        if (g_strcmp0(lexicon_column(entry_text(characteristic, "name")), key) == 0)
            return characteristic_text(characteristic);
    return "";
}

bool is_hidden(const Node *node)
{
    return strcmp(entry_text(node, "hidden"), "true") == 0;
}

bool statline_read(const Node *profile, const Node *owner, Statline *line)
{
    *line = (Statline){profile, owner};
    for_each_child (characteristic, entry_list(profile, "characteristics")) {
        const char *key = lexicon_column(entry_text(characteristic, "name"));
        int32_t stat = key ? choice_index(STAT_KEYS, key) : -1;
        const char *text = characteristic_text(characteristic);
        if (stat >= 0)
            line->values[stat] = strnlen(text, WORD_SIZE) < WORD_SIZE ? text : "…";
    }
    bool is_model = line->values[TOUGHNESS] && line->values[WOUNDS];
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        line->values[stat] = line->values[stat] ? line->values[stat] : "";
    return is_model;
}

static void gather(GArray *statlines, const Node *selection)
{
    Statline line;
    for_each_child (profile, entry_list(selection, "profiles"))
        if (statline_read(profile, selection, &line))
            g_array_append_val(statlines, line);
    for_each_child (child, entry_list(selection, "selections"))
        gather(statlines, child);
}

bool is_hull(const Statline *line)
{
    bool unskilled = !*line->values[MELEE] || is_dash(line->values[MELEE]) || stat_number(line, MELEE) == 0;
    return unskilled && stat_number(line, TOUGHNESS) > 0 && stat_number(line, WOUNDS) > 1;
}

static bool is_troop(const Node *selection)
{
    return is_of_type(selection, "unit") || is_of_type(selection, "model");
}

bool is_option(const Node *selection)
{
    return !is_troop(selection) && !is_of_type(selection, "mount") && !is_of_type(selection, "crew");
}

int32_t most_alike(const Node *selection)
{
    int32_t most = 0;
    for_each_child (child, entry_list(selection, "selections"))
        most = is_of_type(child, "model") ? greater(most, number_of(child)) : most;
    return most;
}

/* In falling order of weight: it is no option, is a hull, can be wounded, bears the unit's name, is not one man among
 * many, is braver (a rider against a beast), has fewer attacks (a trooper against his leader), and is the commonest. */
static int32_t claim_to_be_body(const Statline *line, const Node *unit, int32_t most)
{
    bool is_lone = most > 1 && line->owner != unit && number_of(line->owner) == 1 && stat_number(line, WOUNDS) == 1;
    bool is_extra = line->owner != unit && !is_troop(line->owner);
    bool is_namesake = g_ascii_strcasecmp(entry_text(line->profile, "name"), entry_text(unit, "name")) == 0;
    int32_t rank = !is_of_type(line->owner, "mount");
    rank = rank * 2 + !is_extra;
    rank = rank * 2 + (!is_extra && is_hull(line));
    rank = rank * 2 + (g_ascii_isdigit(line->values[TOUGHNESS][0]) != 0);
    rank = rank * 2 + is_namesake;
    rank = rank * 2 + !is_lone;
    rank = rank * 16 + clamped(stat_number(line, MORALE), 0, 15);
    rank = rank * 16 + 15 - clamped(stat_number(line, ATTACKS), 0, 15);
    return rank * 2 + (line->owner == unit || number_of(line->owner) >= most);
}

static bool is_mount_of(const Statline *line, const Statline *body, bool is_character)
{
    enum { SLOWEST_TEAM = 6 };
    if (is_of_type(line->owner, "mount"))
        return true;
    int32_t move = stat_number(line, MOVE);
    if (is_hull(body))
        return move >= SLOWEST_TEAM && stat_number(line, SHOOTING) <= 0;
    return move > greater(stat_number(body, MOVE), 0) || (is_character && move > 0 && stat_number(line, SHOOTING) <= 0);
}

static void cast_parts(Lineup *lineup, const Node *unit, bool is_character)
{
    int32_t best = 0;
    int32_t most = most_alike(unit);
    for (const Statline *line = lineup_statlines(lineup); line->profile; line++) {
        int32_t claim = claim_to_be_body(line, unit, most);
        g_hash_table_insert(lineup->by_name, (char *)entry_text(line->profile, "name"), (Statline *)line);
        lineup->body = !lineup->body || claim > best ? line : lineup->body;
        best = greater(best, claim);
    }
    for (const Statline *line = lineup_statlines(lineup); lineup->body && line->profile; line++) {
        if (line == lineup->body)
            continue;
        if (is_mount_of(line, lineup->body, is_character))
            lineup->mount = lineup->mount ? lineup->mount : line;
        else if (is_hull(lineup->body) && stat_number(line, MELEE) > 0 &&
                 (!lineup->crew || (is_option(lineup->crew->owner) && !is_option(line->owner))))
            lineup->crew = line;
    }
}

bool first_statline(const Node *selection, Statline *line)
{
    for_each_child (profile, entry_list(selection, "profiles"))
        if (statline_read(profile, selection, line))
            return true;
    return false;
}

/* Handlers, who have other wounds than their beast, are not counted; nor are steeds listed as models. */
static int32_t count_troops(const Lineup *lineup, const Node *selection)
{
    int32_t count = 0;
    for_each_child (child, entry_list(selection, "selections")) {
        Statline line;
        bool is_other = lineup->body && child != lineup->body->owner && first_statline(child, &line) &&
                        (stat_number(&line, WOUNDS) != stat_number(lineup->body, WOUNDS) ||
                         (lineup->mount && child == lineup->mount->owner));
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
    for_each_child (child, entry_list(unit, "selections"))
        if (is_troop(child) && !lexicon_value("crew", entry_text(child, "name")) &&
            !(lineup->crew && child == lineup->crew->owner))
            least = least ? lesser(least, number_of(child)) : number_of(child);
    return least;
}

/* Some catalogues sell the troopers as an upgrade, which then has their profile or their name. */
static const Node *troops_as_option(const Lineup *lineup, const Node *unit)
{
    const char *name = entry_text(lineup->body->profile, "name");
    for_each_child (child, entry_list(unit, "selections")) {
        bool is_namesake = *name && g_str_has_prefix(entry_text(child, "name"), name);
        if (is_option(child) && number_of(child) > 1 && (child == lineup->body->owner || is_namesake))
            return child;
    }
    return NULL;
}

Lineup lineup_read(const Node *unit, bool is_character)
{
    Lineup lineup = {g_array_new(true, true, sizeof(Statline)), g_hash_table_new(g_str_hash, g_str_equal)};
    gather(lineup.statlines, unit);
    cast_parts(&lineup, unit, is_character);
    lineup.models = lineup.body && is_hull(lineup.body) ? count_hulls(&lineup, unit) : count_troops(&lineup, unit);
    if (lineup.models == 0) {
        lineup.troops = lineup.body && !is_character ? troops_as_option(&lineup, unit) : NULL;
        lineup.models = greater(number_of(lineup.troops ? lineup.troops : unit), 1);
    }
    return lineup;
}

void lineup_clear(Lineup *lineup)
{
    g_array_unref(lineup->statlines);
    g_hash_table_unref(lineup->by_name);
}

bool is_leaders_statline(const Lineup *lineup, const Statline *line)
{
    const Statline *body = lineup->body;
    return body && lineup->models > 1 && strcmp(line->values[MOVE], body->values[MOVE]) == 0 &&
           stat_number(line, TOUGHNESS) == stat_number(body, TOUGHNESS) &&
           (stat_number(line, ATTACKS) > stat_number(body, ATTACKS) ||
            stat_number(line, SHOOTING) > stat_number(body, SHOOTING));
}

/* It stands on his selection, or elsewhere in the unit under his name. */
static bool has_leaders_profile(const Lineup *lineup, const Node *selection)
{
    Statline own;
    const Statline *line =
        first_statline(selection, &own) ? &own : g_hash_table_lookup(lineup->by_name, entry_text(selection, "name"));
    return line && number_of(selection) == 1 && is_leaders_statline(lineup, line);
}

const char *lineup_officer(const Lineup *lineup, const Node *selection)
{
    const char *officer = lexicon_value("command", entry_text(selection, "name"));
    for_each_child (profile, entry_list(selection, "profiles"))
        if (!officer && g_strcmp0(lexicon_value("profile", profile_type(profile)), "command") == 0)
            officer = lexicon_value("command", entry_text(profile, "name"));
    return !officer && has_leaders_profile(lineup, selection) ? "leader" : officer;
}
