#include "formats/import/split_profile.h"

#include "formats/import/lexicon.h"

#include <string.h>

typedef enum ProfilePart { GLOBAL, DEFENSIVE, OFFENSIVE, PART_COUNT } ProfilePart;
static const char *const PARTS[] = {"global", "defensive", "offensive", NULL};

static const Node *own_part(const Node *selection, ProfilePart part)
{
    for_each_child (profile, entry_list(selection, "profiles"))
        if (is_of_type(profile, PARTS[part]))
            return profile;
    return NULL;
}

/* A set may be shared between a unit and its models. */
static void gather(GPtrArray *parts, const Node *selection)
{
    for_each_child (profile, entry_list(selection, "profiles"))
        if (choice_index(PARTS, entry_text(profile, "type")) >= 0)
            g_ptr_array_add(parts, (Node *)profile);
    for_each_child (child, entry_list(selection, "selections"))
        if (is_troop(child) && !(own_part(child, GLOBAL) && own_part(child, DEFENSIVE)))
            gather(parts, child);
}

/* "Pike Offensive" is of a Pike. */
static Node *model_for(Document *document, const Node *part)
{
    g_autofree char *name = g_strdup(entry_text(part, "name"));
    char *last = strrchr(name, ' ');
    if (last && lexicon_value("split", last))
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
    node_append(put_branch(document, mount, "profiles", NODE_LIST), model);
    node_append(put_branch(document, selection, "selections", NODE_LIST), mount);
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
        node_append(put_branch(document, selection, "profiles", NODE_LIST), model);
        if (is_mounted)
            add_mount(document, selection, beast, move);
    }
    for_each_child (child, entry_list(selection, "selections"))
        join_split_profiles(document, (Node *)child);
}
