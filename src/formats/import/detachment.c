#include "formats/import/detachment.h"

#include "formats/import/lexicon.h"

static bool is_called_detachment(const Node *selection)
{
    bool called =
        is_of_type(selection, "detachment") || lexicon_value_within("detachment", entry_text(selection, "name"));
    return (called || category_meaning(selection, "detachment")) &&
           !lexicon_value("group", entry_text(selection, "name"));
}

static bool has_models(const Node *selection)
{
    for_each_child (child, entry_list(selection, "selections"))
        if (is_of_type(child, "model"))
            return true;
    return false;
}

/* It has a profile and a price of its own, and is not the crew, the command or the steeds under the type of a unit. */
static bool could_stand_alone(const Node *selection)
{
    const char *name = entry_text(selection, "name");
    Statline line;
    bool is_steed = first_statline(selection, &line) && stat_number(&line, SHOOTING) <= 0 && !has_models(selection);
    return is_of_type(selection, "unit") && holds_statline(selection, false) && points_of(selection) > 0 && !is_steed &&
           !lexicon_value("group", name) && !lexicon_value("command", name) && !lexicon_value_within("crew", name);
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
    return is_option(holder) && lexicon_value_within("detachment", entry_text(holder, "name")) &&
           lexicon_value("group", entry_text(holder, "name")) && (has_models(selection) || number_of(selection) > 1);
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
            node_append(put_branch(document, rest, "selections", NODE_LIST),
                        is_option(child) ? without_parts(document, child, group, regiment, parts)
                                         : document_copy(document, child));
    }
    return rest;
}

static void append_all(Document *document, Node *part, const Node *whole, const char *key)
{
    for_each_child (item, entry_list(whole, key))
        node_append(put_branch(document, part, key, NODE_LIST), document_copy(document, item));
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
            int64_t own = 0;
            int64_t shared = 0;
            read_decimal(entry_text(part, "points"), &own);
            read_decimal(entry_text(rest, "points"), &shared);
            put_decimal(document, part, "points", own + shared);
            append_all(document, part, rest, "selections");
        }
        split_into_units(document, part, units);
    }
}
