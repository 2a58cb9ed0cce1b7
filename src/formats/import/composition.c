/* Who is who in a roster's unit, and the ratings that it and its mount take from them. */
#include "engine/base/decimal.h"
#include "engine/wording/translate.h"
#include "formats/import/roster.h"
#include "formats/import/words.h"

#include <string.h>

/* Above every key's range, and small enough to add up. */
enum { LARGEST_NUMBER = 10000 };

int32_t most_alike(const Node *selection)
{
    int32_t most = 0;
    for_each_child (child, entry_list(selection, "selections"))
        most = is_of_type(child, "model") ? greater(most, number_of(child)) : most;
    return most;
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

static bool leads_another(const Composition *composition, const Statline *line)
{
    for (const Statline *other = composition_statlines(composition); other->profile; other++)
        if (is_leader_of(line, other) && stat_number(line, WOUNDS) == stat_number(other, WOUNDS))
            return true;
    return false;
}

/* In falling order of weight: it is no mount, can be wounded, is no option, is a hull, bears the name of the unit or
 * its models, is no handler, is not one man among many, is no other's leader, is braver (a rider against a beast), has
 * fewer attacks, is the commonest, and has most of the unit's name. */
static int32_t claim_to_be_body(const Composition *composition, const Statline *line, const Node *unit, int32_t most)
{
    /* How many the unit has of the selection that the profile stands on or is named after. */
    int32_t bearers = line->owner == unit ? 0 : number_of(line->owner);
    bool is_named = are_namesakes(line->profile, unit);
    for_each_child (child, entry_list(unit, "selections")) {
        if (!are_namesakes(child, line->profile))
            continue;
        bearers = greater(bearers, number_of(child));
        is_named |= is_of_type(child, "model") && number_of(child) == most;
    }
    bool is_lone = most > 1 && bearers == 1 && stat_number(line, WOUNDS) == 1;
    bool is_extra = line->owner != unit && !is_troop(line->owner);
    int32_t rank = !is_of_type(line->owner, "mount");
    rank = rank * 2 + (g_ascii_isdigit(line->values[TOUGHNESS][0]) != 0);
    rank = rank * 2 + !is_extra;
    rank = rank * 2 + (!is_extra && is_hull(line));
    rank = rank * 2 + is_named;
    rank = rank * 2 + !our_value_within("crew", line->name);
    rank = rank * 2 + !is_lone;
    rank = rank * 2 + (line->owner != unit || !leads_another(composition, line));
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

static void find_roles(Composition *composition, const Node *unit)
{
    int32_t best = 0;
    int32_t most = most_alike(unit);
    bool of_character = is_character(unit);
    for (const Statline *line = composition_statlines(composition); line->profile; line++) {
        int32_t claim = claim_to_be_body(composition, line, unit, most);
        composition->body = !composition->body || claim > best ? line : composition->body;
        best = greater(best, claim);
    }
    for (const Statline *line = composition_statlines(composition); composition->body && line->profile; line++) {
        if (line == composition->body)
            continue;
        /* One that cannot shoot is the likelier beast. */
        bool is_likelier =
            !composition->mount || (stat_number(composition->mount, SHOOTING) > 0 && stat_number(line, SHOOTING) <= 0 &&
                                    !is_of_type(composition->mount->owner, "mount"));
        if (is_mount_of(line, composition->body, of_character))
            composition->mount = is_likelier ? line : composition->mount;
        else if (is_hull(composition->body) && stat_number(line, MELEE) > 0 &&
                 (!composition->crew || (is_option(composition->crew->owner) && !is_option(line->owner))))
            composition->crew = line;
    }
}

const Statline *composition_statline_of(const Composition *composition, const Node *selection)
{
    const Statline *named = NULL;
    for (const Statline *line = composition_statlines(composition); line->profile; line++) {
        if (line->owner == selection)
            return line;
        named = !named && are_namesakes(line->profile, selection) ? line : named;
    }
    return named;
}

/* Handlers, who have other wounds than their beast, are not counted; nor are steeds listed as models. */
static int32_t count_troops(const Composition *composition, const Node *selection)
{
    int32_t count = 0;
    for_each_child (child, entry_list(selection, "selections")) {
        const Statline *line =
            composition->body && child != composition->body->owner ? composition_statline_of(composition, child) : NULL;
        bool is_other =
            line && (stat_number(line, WOUNDS) != stat_number(composition->body, WOUNDS) || line == composition->mount);
        int32_t within = is_of_type(child, "model") ? 0 : count_troops(composition, child);
        if (!is_other)
            count = lesser(count + (within == 0 && is_troop(child) ? number_of(child) : within), LARGEST_NUMBER);
    }
    return count;
}

/* There are never more hulls than crew, so with no count on the hull itself the least count is theirs. */
static int32_t count_hulls(const Composition *composition, const Node *unit)
{
    if (composition->body->owner != unit)
        return number_of(composition->body->owner);
    int32_t least = 0;
    for_each_child (child, entry_list(unit, "selections")) {
        const Statline *line = composition_statline_of(composition, child);
        if (is_troop(child) && !our_value_within("crew", entry_text(child, "name")) &&
            (!line || line == composition->body))
            least = least ? lesser(least, number_of(child)) : number_of(child);
    }
    return least;
}

/* Some catalogues sell the troopers as an upgrade, which then has their profile or their name, or else bears most of
 * the cost. */
static const Node *troops_as_option(const Composition *composition, const Node *unit)
{
    const char *name = composition->body ? entry_text(composition->body->profile, "stem") : "";
    int64_t points = points_of(unit);
    const Node *dearest = NULL;
    for_each_child (child, entry_list(unit, "selections")) {
        if (!is_option(child) || number_of(child) < 2)
            continue;
        if (are_namesakes(child, unit) || (*name && g_str_has_prefix(entry_text(child, "stem"), name)) ||
            (composition->body && child == composition->body->owner))
            return child;
        if (2 * points_of(child) > points && !composition_statline_of(composition, child) && number_of(unit) == 1)
            dearest = child;
    }
    return dearest;
}

Composition composition_read(const Node *unit)
{
    Composition composition = {g_array_new(true, true, sizeof(Statline))};
    gather_statlines(composition.statlines, unit);
    find_roles(&composition, unit);
    composition.has_hull = composition.body && is_hull(composition.body);
    composition.models = composition.has_hull ? count_hulls(&composition, unit) : count_troops(&composition, unit);
    if (composition.models == 0) {
        composition.troops = is_character(unit) ? NULL : troops_as_option(&composition, unit);
        composition.models = greater(number_of(composition.troops ? composition.troops : unit), 1);
    }
    return composition;
}

void composition_clear(Composition *composition)
{
    g_array_unref(composition->statlines);
}

/* By his title, which may be in brackets as in "Netmaster (champion)", by a profile of command, or by his ratings. */
const char *composition_officer(const Composition *composition, const Node *selection)
{
    const char *name = entry_text(selection, "name");
    const char *officer = our_value("command", name);
    if (!officer && strchr(name, '('))
        officer = our_value("command", strchr(name, '(') + 1);
    for_each_child (profile, entry_list(selection, "profiles"))
        if (!officer && is_of_type(profile, "command"))
            officer = our_value("command", entry_text(profile, "name"));
    const Statline *line = number_of(selection) == 1 ? composition_statline_of(composition, selection) : NULL;
    return !officer && line && composition->models > 1 && is_leader_of(line, composition->body) ? "leader" : officer;
}

typedef struct RatingReader {
    Document *document;
    Inventory *inventory;
    Node *map;
    const char *prefix; /* of the map's keys: "" or "mount." */
} RatingReader;

static void approximate(const RatingReader *reader, const Statline *line, ListedStat stat, int32_t number)
{
    char text[DECIMAL_TEXT_SIZE];
    g_autofree char *what = g_strdup_printf("%s %s '%s'", line->name, STAT_KEYS[stat], line->values[stat]);
    bool usable = number >= 0 && put_if_accepted(reader->document, reader->map, reader->prefix, STAT_KEYS[stat],
                                                 decimal_write((int64_t)number * ONE, text));
    inventory_guess(reader->inventory, what, usable ? text : _("the default"));
}

/* A dash means that the model cannot do that at all. */
static void put_stat(const RatingReader *reader, const Statline *line, ListedStat stat)
{
    const char *text = line->values[stat];
    bool is_plain = is_dash(text) ? stat != TOUGHNESS && stat != MORALE : *text && *text != '+';
    if (!is_plain ||
        !put_if_accepted(reader->document, reader->map, reader->prefix, STAT_KEYS[stat], is_dash(text) ? "0" : text))
        approximate(reader, line, stat, rating_estimate(text));
}

/* A mount sets the pace, and what a hull lacks comes from its crew or its team. */
static const Statline *source_of(const Composition *composition, ListedStat stat)
{
    const Statline *mount = composition->mount;
    bool mount_has_it = mount && !stat_is_blank(mount, stat);
    if (stat == MOVE && mount_has_it)
        return mount;
    if (!stat_is_blank(composition->body, stat))
        return composition->body;
    if (composition->crew && !stat_is_blank(composition->crew, stat))
        return composition->crew;
    if (mount_has_it && is_hull(composition->body))
        return mount;
    for (const Statline *line = composition_statlines(composition); stat == MOVE && line->profile; line++)
        if (!stat_is_blank(line, MOVE))
            return line;
    return composition->body;
}

static bool has_own_wounds(const Composition *composition)
{
    return composition->models == 1 && !is_hull(composition->body) && stat_number(composition->mount, WOUNDS) > 1;
}

bool has_great_mount(const Composition *composition)
{
    enum { MONSTROUS_BONUS = 3 };
    return composition->mount &&
           (has_own_wounds(composition) || rating_bonus(composition->mount->values[WOUNDS]) >= MONSTROUS_BONUS);
}

static void put_mount(const RatingReader *rider, const Composition *composition)
{
    static const ListedStat BLOWS[] = {MELEE, STRENGTH, INITIATIVE, ATTACKS};
    static const ListedStat BODY[] = {MOVE, TOUGHNESS, WOUNDS, MORALE};
    const Statline *mount = composition->mount;
    RatingReader reader = {rider->document, rider->inventory,
                           put_branch(rider->document, rider->map, "mount", NODE_MAP), "mount."};
    g_autofree char *name = squeeze_spaces(mount->name);
    put_if_accepted(reader.document, reader.map, reader.prefix, "name", name);
    for (int index = 0; index < COUNT_OF(BLOWS); index++)
        put_stat(&reader, mount, BLOWS[index]);
    for (int index = 0; index < COUNT_OF(BODY); index++) {
        ListedStat stat = BODY[index];
        int32_t bonus = rating_bonus(mount->values[stat]);
        if (bonus > 0 && stat_number(composition->body, stat) > 0)
            approximate(rider, mount, stat, stat_number(composition->body, stat) + bonus);
        else if (has_own_wounds(composition))
            put_stat(&reader, mount, stat);
        else if (stat == WOUNDS && stat_number(mount, WOUNDS) > stat_number(composition->body, WOUNDS))
            approximate(rider, mount, stat, stat_number(mount, WOUNDS));
    }
}

void ratings_put(Document *document, Inventory *inventory, const Composition *composition, Node *unit)
{
    const RatingReader reader = {document, inventory, unit, ""};
    for (ListedStat stat = 0; stat < STAT_COUNT; stat++) {
        const Statline *source = source_of(composition, stat);
        /* Not every game has a skill at shooting. */
        if (stat != SHOOTING || node_entry(entry_list(source->profile, "figures"), "shooting"))
            put_stat(&reader, source, stat);
    }
    /* A war machine has no attacks but those of its whole crew. */
    const Statline *crew = composition->crew;
    int32_t hands = crew && source_of(composition, ATTACKS) == crew ? number_of(crew->owner) / composition->models : 0;
    if (hands > 1 && stat_number(crew, ATTACKS) > 0)
        approximate(&reader, crew, ATTACKS, hands * stat_number(crew, ATTACKS));
    if (composition->mount)
        put_mount(&reader, composition);
}

void ratings_put_mount(Document *document, Inventory *inventory, const Composition *composition, Node *unit)
{
    const RatingReader reader = {document, inventory, unit, ""};
    if (!stat_is_blank(composition->mount, MOVE))
        put_stat(&reader, composition->mount, MOVE);
    put_mount(&reader, composition);
}
