/* Regroups a roster's selections into units, and its split profiles into whole ones. */
#include "formats/import/roster.h"
#include "formats/import/words.h"

#include <string.h>

static bool is_called_detachment(const Node *selection)
{
    bool called = is_of_type(selection, "detachment") || our_value_within("detachment", entry_text(selection, "name"));
    return (called || category_meaning(selection, "detachment")) && !our_value("group", entry_text(selection, "name"));
}

/* It has a profile and a price of its own, and is not the crew, the command or the steeds under the type of a unit. */
static bool could_stand_alone(const Node *selection)
{
    const char *name = entry_text(selection, "name");
    Statline line;
    bool is_steed = first_statline(selection, &line) && stat_number(&line, SHOOTING) <= 0 &&
                    !first_of_type(selection, "selections", "model");
    return is_of_type(selection, "unit") && holds_statline(selection, false) && points_of(selection) > 0 && !is_steed &&
           !our_value("group", name) && !our_value("command", name) && !our_value_within("crew", name);
}

/* Whether anything is left to be a unit once the others are taken out. */
static bool has_own_troops(const Node *selection)
{
    for_each_child (child, entry_list(selection, "selections"))
        if (is_of_type(child, "model") && !is_called_detachment(child))
            return true;
    return number_of(selection) > 1 && first_statline(selection, &(Statline){0});
}

static bool is_group(const Node *selection)
{
    const Node *first = NULL;
    bool differ = false;
    for_each_child (child, entry_list(selection, "selections")) {
        if (!could_stand_alone(child))
            continue;
        first = first ? first : child;
        differ |= !are_namesakes(child, first);
    }
    return is_of_type(selection, "unit-group") ||
           (differ && !has_own_troops(selection) && !is_character(selection) && !holds_statline(selection, true));
}

/* Troops under a heading such as "Detachments", whatever their type. */
static bool is_listed_as_detachment(const Node *selection)
{
    const Node *holder = selection->parent->parent;
    return is_option(holder) && our_value_within("detachment", entry_text(holder, "name")) &&
           our_value("group", entry_text(holder, "name")) &&
           (first_of_type(selection, "selections", "model") || number_of(selection) > 1);
}

static bool is_part(const Node *child, bool of_group, bool of_regiment)
{
    bool is_detachment = is_called_detachment(child) || is_listed_as_detachment(child);
    if (is_of_type(child, "unit-group") || (is_detachment && holds_statline(child, false)))
        return true;
    if (of_group && is_of_type(child->parent->parent, "unit-group"))
        return is_troop(child);
    return (of_group || of_regiment) && could_stand_alone(child);
}

/* A copy without the parts, which go to `parts`. They may lie within an option that only holds them. */
static Node *without_parts(Document *document, const Node *selection, bool group, bool regiment, GPtrArray *parts)
{
    Node *rest = document_node(document, NODE_MAP, selection->value.place);
    for_each_child (entry, selection)
        if (entry != node_entry(selection, "selections"))
            document_append_copy(document, rest, entry);
    for_each_child (child, entry_list(selection, "selections")) {
        if (is_part(child, group, regiment))
            g_ptr_array_add(parts, (Node *)child);
        else
            put_item(document, rest, "selections",
                     is_option(child) ? without_parts(document, child, group, regiment, parts)
                                      : document_copy(document, child));
    }
    return rest;
}

static void append_all(Document *document, Node *part, const Node *whole, const char *key)
{
    for_each_child (item, entry_list(whole, key))
        put_item(document, part, key, document_copy(document, item));
}

void split_into_units(Document *document, const Node *selection, GPtrArray *units)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    bool group = is_group(selection);
    bool regiment = has_own_troops(selection) && !is_character(selection) && !holds_statline(selection, true);
    Node *rest = without_parts(document, selection, group, regiment, parts);
    if (!group || parts->len == 0)
        g_ptr_array_add(units, rest);
    for (guint index = 0; index < parts->len; index++) {
        Node *part = (Node *)parts->pdata[index];
        if (!category_meaning(part, "slot") && !is_character(part) && !is_character(rest))
            append_all(document, part, rest, "categories");
        /* What the group has is for all of its parts, and what it pays for goes with the first. */
        if (group) {
            append_all(document, part, rest, "rules");
            append_all(document, part, rest, "profiles");
        }
        if (group && index == 0) {
            put_decimal(document, part, "points", entry_decimal(part, "points") + entry_decimal(rest, "points"));
            append_all(document, part, rest, "selections");
        }
        split_into_units(document, part, units);
    }
}

typedef enum ProfilePart { GLOBAL, DEFENSIVE, OFFENSIVE } ProfilePart;
static const char *const PARTS[] = {"global", "defensive", "offensive", NULL};

/* A set may be shared between a unit and its models. */
static void gather(GPtrArray *parts, const Node *selection)
{
    for_each_child (profile, entry_list(selection, "profiles"))
        if (choice_index(PARTS, entry_text(profile, "type")) >= 0)
            g_ptr_array_add(parts, (Node *)profile);
    for_each_child (child, entry_list(selection, "selections"))
        if (is_troop(child) &&
            !(first_of_type(child, "profiles", PARTS[GLOBAL]) && first_of_type(child, "profiles", PARTS[DEFENSIVE])))
            gather(parts, child);
}

/* "Pike Offensive" is of a Pike. */
static Node *model_for(Document *document, const Node *part)
{
    g_autofree char *name = g_strdup(entry_text(part, "name"));
    char *last = strrchr(name, ' ');
    if (last && our_value("split", last))
        *last = '\0';
    Node *model = named_node(document, name, part->value.place);
    put_text(document, model, "type", "model");
    return model;
}

/* A mount's "C" is its rider's figure, and "C+2" adds to that. `skipped` is a key to leave blank, or "". */
static void take_part(Document *document, Node *model, Node *selection, const Node *part, const char *skipped)
{
    for_each_child (figure, entry_list(part, "figures")) {
        const char *key = figure->key.folded;
        const char *text = figure->value.text;
        text = *text != 'C' ? text : text[1] == '+' ? text + 1 : "-";
        if (strcmp(key, "special_rules") != 0)
            add_figure(document, model, figure->key.text, key, *key && strcmp(key, skipped) == 0 ? "-" : text);
    }
    add_rules(document, selection, figure_of(part, "special_rules"));
    put_text(document, (Node *)part, "type", "joined");
}

static bool is_harnessed(const Node *part)
{
    g_autofree char *rules = g_ascii_strdown(figure_of(part, "special_rules"), -1);
    return strstr(rules, "harnessed") != NULL;
}

/* The rider's is the first that can fight and is not harnessed; or else the first. */
static const Node *find_part(const GPtrArray *parts, ProfilePart part, const Node *except, bool harnessed)
{
    const Node *found = NULL;
    for (guint index = parts->len; index-- > 0;) {
        const Node *profile = parts->pdata[index];
        bool fights = part != OFFENSIVE || whole_number(figure_of(profile, "melee")) > 0;
        bool is_wanted = fights && is_harnessed(profile) == harnessed;
        bool has_better = found && whole_number(figure_of(found, "melee")) > 0 && is_harnessed(found) == harnessed;
        if (is_of_type(profile, PARTS[part]) && profile != except && (is_wanted || !has_better))
            found = profile;
    }
    return found;
}

/* Of those that could be the rider's, one named as the whole model comes first: "Knight" for "Knights Global". */
static const Node *find_rider(Document *document, const GPtrArray *parts, const Node *global)
{
    const Node *whole = global ? model_for(document, global) : NULL;
    for (guint index = 0; whole && index < parts->len; index++) {
        const Node *part = parts->pdata[index];
        if (is_of_type(part, PARTS[OFFENSIVE]) && whole_number(figure_of(part, "melee")) > 0 && !is_harnessed(part) &&
            are_namesakes(model_for(document, part), whole))
            return part;
    }
    return find_part(parts, OFFENSIVE, NULL, false);
}

static void add_mount(Document *document, Node *selection, const Node *part, const char *move)
{
    Node *model = model_for(document, part);
    Node *mount = named_node(document, entry_text(model, "name"), part->value.place);
    put_text(document, mount, "type", "mount");
    add_figure(document, model, "", "move", move);
    take_part(document, model, mount, part, "");
    put_item(document, mount, "profiles", model);
    put_item(document, selection, "selections", mount);
}

void join_split_profiles(Document *document, Node *selection)
{
    enum { SLOWEST_MOUNT = 6 };
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    gather(parts, selection);
    const Node *global = find_part(parts, GLOBAL, NULL, false);
    const Node *defensive = find_part(parts, DEFENSIVE, NULL, false);
    const Node *rider = find_rider(document, parts, global);
    const Node *beast = find_part(parts, OFFENSIVE, rider, true);
    if (global && defensive && rider) {
        const char *move = figure_of(global, "move");
        bool is_mounted = beast && (is_harnessed(beast) || whole_number(move) >= SLOWEST_MOUNT);
        Node *model = model_for(document, global);
        take_part(document, model, selection, global, is_mounted ? "move" : "");
        take_part(document, model, selection, defensive, "");
        take_part(document, model, selection, rider, "");
        put_item(document, selection, "profiles", model);
        if (is_mounted)
            add_mount(document, selection, beast, move);
    }
    for_each_child (child, entry_list(selection, "selections"))
        join_split_profiles(document, (Node *)child);
}
