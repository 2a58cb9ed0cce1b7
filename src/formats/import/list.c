/* A list in text or Markdown, made into a roster. */
#include "formats/import/roster.h"

#include "engine/wording/translate.h"
#include "formats/import/words.h"

#include <string.h>

/* No real unit has so many options, and this bounds the work of matching their names. */
enum { MOST_COMPARED = 50 };

typedef struct List {
    Importer *importer;
    Document *document;
    const ListLine *lines, *end;
    Node *roster, *force;
    const char *section;  /* a slot, "character" or ""; NULL before the first heading */
    Node *unit;           /* the one being read, or NULL */
    const ListLine *head; /* its first line */
    const char *total;    /* that the list gives after its last unit, or NULL */
    GPtrArray *strays;    /* the lines that belong to nothing */
    bool has_points;      /* any line does */
    int32_t signs;        /* that this is a list at all */
} List;

static void put_cost(Document *document, Node *node, const char *points)
{
    if (points && !node_entry(node, "costs"))
        add_named(document, node, "costs", "pts", points);
}

static bool is_same_name(const Node *one, const char *name)
{
    g_autofree char *first = stem_name(entry_text(one, "name"));
    g_autofree char *second = stem_name(name);
    return *first && strcmp(first, second) == 0;
}

static bool are_characters(const List *list)
{
    return g_strcmp0(list->section, "character") == 0;
}

static void add_options(List *list, Node *holder, const char *text, int depth);

/* "Standard Bearer [War Banner]" holds its banner. A number of something is the unit's models, if it has no count. */
static void add_option(List *list, Node *holder, const char *text, int depth)
{
    enum { DEEPEST = 3 };
    const char *with = g_ascii_isdigit(*text) ? strstr(text, " with ") : NULL;
    size_t length = MIN(strcspn(text, "[:"), with ? (size_t)(with - text) : SIZE_MAX);
    g_autofree char *written = g_strstrip(g_strdelimit(g_strndup(text, length), "]", ' '));
    int32_t count = 0;
    g_autofree char *name =
        g_ascii_isdigit(*written) || strstr(written, " x") ? split_count(written, &count) : g_strdup(written);
    if (!*name || means_none(name))
        return;
    Node *option = add_named(list->document, holder, "selections", name, NULL);
    bool is_models = count > 1 && holder == list->unit && !node_entry(holder, "number") && !are_characters(list);
    put_text(list->document, option, "type", is_models ? "model" : "upgrade");
    put_decimal(list->document, option, "number", WHOLE(greater(count, 1)));
    if (text[length] && depth < DEEPEST) {
        g_autofree char *inner =
            g_strdelimit(g_strdup(text + length + (text + length == with ? strlen(" with") : 1)), "]", ',');
        add_options(list, option, inner, depth + 1);
    }
}

static void add_options(List *list, Node *holder, const char *text, int depth)
{
    static const char PRICE[] = " ?[\\[(]\\+?\\d+ ?(?:pts?|points?)\\.?[\\])]";
    g_autofree char *unpriced = replace_matches(PRICE, text, "");
    char *start = g_strstrip(unpriced);
    if (*start == '(' && g_str_has_suffix(start, ")"))
        start[0] = start[strlen(start) - 1] = ' ';
    g_auto(GStrv) items = list_items(start);
    for (char **item = items; *item; item++)
        add_option(list, holder, *item, depth);
}

static Node *counted_namesake(const Node *unit, const Node *profile)
{
    for_each_child (option, entry_list(unit, "selections"))
        if (entry_number(option, "number") > 1 &&
            strcmp(entry_text(option, "number"), entry_text(unit, "number")) != 0 &&
            is_same_name(option, entry_text(profile, "name")))
            return (Node *)option;
    return NULL;
}

/* Old World Builder lists handlers and detachments among a unit's options, with a count, and their profiles among its
 * own. A detachment is the larger. */
static void give_out_profiles(List *list)
{
    enum { SMALLEST_DETACHMENT = 5 };
    Document *document = list->document;
    Node *unit = list->unit;
    Node *kept = document_node(document, NODE_LIST, unit->value.place);
    for_each_child (profile, entry_list(unit, "profiles")) {
        Node *owner = profile->next || kept->first ? counted_namesake(unit, profile) : NULL;
        node_append(owner ? put_branch(document, owner, "profiles", NODE_LIST) : kept,
                    document_copy(document, profile));
        if (owner && entry_number(owner, "number") >= SMALLEST_DETACHMENT &&
            !our_value_within("crew", entry_text(owner, "name"))) {
            put_text(document, owner, "type", "detachment");
            importer_warn(list->importer, _("The points of the detachment '%s' are counted with '%s'."),
                          entry_text(owner, "name"), entry_text(unit, "name"));
        }
    }
    document_put(document, unit, "profiles", kept);
}

static void end_unit(List *list)
{
    const Node *unit = list->unit;
    if (unit && node_entry(unit, "number") &&
        node_count(entry_list(unit, "selections")) + node_count(entry_list(unit, "profiles")) < MOST_COMPARED)
        give_out_profiles(list);
    list->unit = NULL;
}

static void begin_unit(List *list, const ListLine *line)
{
    const GRegex *joint = compiled("^(.+?)(?: ?[,:;] ?| [-–] | with | w/ ?| (?=\\([^\\dx])|$)");
    g_autoptr(GMatchInfo) match = NULL;
    int end = 0;
    g_regex_match(joint, line->text, 0, &match);
    g_match_info_fetch_pos(match, 0, NULL, &end);
    g_autofree char *written = g_match_info_fetch(match, 1);
    int32_t count = 0;
    g_autofree char *name = split_count(written ? written : line->text, &count);
    end_unit(list);
    list->unit = add_named(list->document, list->force, "selections", name, NULL);
    list->unit->value.place.line = line->number;
    list->head = line;
    list->total = NULL;
    list->signs += line->points ? 2 : count > 0;
    put_text(list->document, list->unit, "type", "unit");
    if (count > 0)
        put_decimal(list->document, list->unit, "number", WHOLE(count));
    put_cost(list->document, list->unit, line->points);
    if (list->section)
        add_named(list->document, list->unit, "categories", list->section, NULL);
    g_auto(GStrv) options = list_items(line->text + end);
    for (char **option = options; *option; option++) {
        g_autofree char *parted = commas_for_joints(*option);
        add_options(list, list->unit, parted, 0);
    }
}

/* "Special Rules: Fear, Frenzy", or with a detachment's name in brackets before the colon. */
static bool take_labelled(List *list, const char *text)
{
    g_autofree char *label = g_strndup(text, strcspn(text, ":"));
    if (!text[strlen(label)])
        return false;
    const char *key = our_key(label);
    const char *items = text + strlen(label) + 1;
    if (g_strcmp0(key, "equipment") == 0 || our_value("group", label)) {
        add_options(list, list->unit, items, 0);
        return true;
    }
    if (!*items || (g_strcmp0(key, "special_rules") != 0 && !our_value("rules_label", label)))
        return false;
    Node *holder = list->unit;
    const Node *option = strchr(label, '(') ? entry_list(list->unit, "selections")->first : NULL;
    for (int count = 0; option && count < MOST_COMPARED; option = option->next, count++)
        holder = is_same_name(option, strchr(label, '(') + 1) ? (Node *)option : holder;
    g_auto(GStrv) names = list_items(items);
    for (char **name = names; *name; name++)
        add_named(list->document, holder, "rules", *name, NULL);
    return true;
}

static void take_profile(List *list, Node *profile)
{
    bool is_blank = true;
    for_each_child (characteristic, entry_list(profile, "characteristics"))
        is_blank &= !*entry_text(characteristic, "value");
    if (!*entry_text(profile, "name"))
        put_text(list->document, profile, "name", entry_text(list->unit, "name"));
    if (!is_blank)
        put_item(list->document, list->unit, "profiles", profile);
    list->signs += 2;
}

/* A slot, "character", or "" for a heading that gives neither. NULL if the line is no heading that we know. */
static const char *section_in(const ListLine *line)
{
    g_autofree char *name = g_strndup(line->text, strcspn(line->text, ":"));
    if (line->text[strlen(name)] && line->text[strlen(name) + 1])
        return NULL;
    const char *section = our_value("section", name);
    if (!section && line->is_heading)
        section = our_value("category", name);
    return !section && (line->is_heading || !line->points) && our_value("other_section", name) ? "" : section;
}

static bool has_count(const ListLine *line)
{
    int32_t count = 0;
    g_autofree char *head = g_strndup(line->text, strcspn(line->text, ",:"));
    g_free(split_count(head, &count));
    return count > 0;
}

/* Its points stand on a line of their own, under its options. */
static bool is_priced_below(const List *list, const ListLine *line)
{
    enum { MOST_LINES = 12 };
    const ListLine *next = line + 1;
    while (next < list->end && next - line < MOST_LINES && !next->follows_gap && !next->points)
        next++;
    return next < list->end && !next->follows_gap && !*next->text;
}

static bool names_equipment(const List *list, const ListLine *line)
{
    static const char *const SIGNS[] = {"wielded", "save", "shield", "barding", "magic", NULL};
    const Node *rule = mapping_known(list->importer->mapping, line->text).rule;
    bool is_equipment = strlen(line->text) > 2 && our_value("command", line->text);
    for (const char *const *key = SIGNS; rule && *key; key++)
        is_equipment |= node_entry(rule, *key) != NULL;
    return is_equipment;
}

static bool starts_unit(const List *list, const ListLine *line)
{
    const ListLine *head = list->head;
    if (list->unit && (line->indent > head->indent || line->is_bulleted > head->is_bulleted || *line->text == '(' ||
                       (!line->follows_gap && names_equipment(list, line))))
        return false;
    if (line->points || !list->has_points || (has_count(line) && (line->follows_gap || !list->unit)))
        return true;
    return (!list->unit || node_entry(list->unit, "costs")) && is_priced_below(list, line);
}

/* A heading that we have no word for, as against a unit whose name is set as one. */
static bool heads_units(const List *list, const ListLine *line)
{
    bool tops_price = line + 1 < list->end && line[1].points && *line[1].text;
    return line->is_heading && !has_count(line) && (tops_price || (list->section && !list->head->is_heading));
}

/* The rest of a paragraph of talk is not options either. */
static bool is_after_stray(const List *list, const ListLine *line)
{
    return list->strays->len > 0 && list->strays->pdata[list->strays->len - 1] == line - 1;
}

static void read_line(List *list, const ListLine *line)
{
    Node *profile = line_profile(list->document, line->text, (Place){list->importer->path, line->number, 0});
    const char *section = section_in(line);
    bool is_price = !*line->text && list->unit && !node_entry(list->unit, "costs");
    bool heads_profiles = !profile && has_match("\\bWS[ |/]{1,3}BS[ |/]{1,3}S\\b", line->text);
    bool names_builder = strstr(line->text, "Old World Builder") != NULL;
    if (names_builder || strstr(line->text, "://") || heads_profiles) {
        if (names_builder && !node_entry(list->roster, "gamesystemname"))
            put_text(list->document, list->roster, "gamesystemname", "The Old World");
    } else if (is_price) {
        put_cost(list->document, list->unit, line->points);
        list->signs += 2;
    } else if (line->points && (!*line->text || our_value("row", line->text))) {
        list->total = line->points;
    } else if (section || heads_units(list, line)) {
        end_unit(list);
        list->section = section ? section : "";
        list->signs += section != NULL;
    } else if (profile && list->unit) {
        take_profile(list, profile);
    } else if (list->unit && take_labelled(list, line->text)) {
        list->signs++;
    } else if (!profile && starts_unit(list, line)) {
        begin_unit(list, line);
    } else if (list->unit && !(line->follows_gap && !line->is_bulleted) && !is_after_stray(list, line)) {
        add_options(list, list->unit, line->text, 0);
    } else {
        g_ptr_array_add(list->strays, (ListLine *)line);
    }
}

static bool names_game(const List *list, const ListLine *line)
{
    g_autofree char *start = line < list->end ? g_strndup(line->text, strcspn(line->text, ",")) : NULL;
    return start && !line->points && our_value_within("game", start);
}

/* The first line names the army if it stands out, or its points are those of all the rest. */
static bool has_title(const List *list)
{
    const ListLine *first = list->lines;
    int64_t stated = 0;
    int64_t sum = 0;
    int32_t count = 0;
    for (const ListLine *line = first + 1; line < list->end; line++) {
        int64_t points = 0;
        if (line->points && *line->text && !our_value("row", line->text) && !section_in(line))
            count += read_decimal(line->points, &points);
        sum += points;
    }
    if (first + 1 >= list->end || section_in(first) || names_game(list, first) || first->is_bulleted)
        return false;
    bool is_sum = first->points && read_decimal(first->points, &stated) && count > 1 && 10 * stated >= 9 * sum;
    bool stands_out = first->is_heading || names_game(list, first + 1);
    bool is_bare = !first->points && list->has_points && !is_priced_below(list, first);
    bool tops_section =
        section_in(first + 1) && (!first->points || is_sum || (stated >= WHOLE(1000) && stated % WHOLE(250) == 0));
    bool is_round = is_sum && (stated == sum || stated % WHOLE(250) == 0);
    return stands_out || (!has_count(first) && (is_bare || tops_section || is_round));
}

/* Returns the first line after it. Old World Builder's second line is "Game, Army, and how it was chosen". */
static const ListLine *read_preamble(List *list)
{
    const ListLine *line = list->lines;
    if (has_title(list)) {
        put_text(list->document, list->roster, "name", strlen(line->text) < NAME_SIZE ? line->text : "");
        /* With no catalogue to go by, a title such as "Vampire Counts, 2000" says what army it is. */
        if (mapping_army(list->importer->mapping, line->text))
            put_text(list->document, list->force, "cataloguename", line->text);
        put_cost(list->document, list->roster, line++->points);
    }
    if (names_game(list, line)) {
        g_auto(GStrv) parts = g_strsplit(line++->text, ",", 3);
        put_text(list->document, list->roster, "gamesystemname", parts[0]);
        put_text(list->document, list->force, "cataloguename", parts[1] ? parts[1] : "");
    }
    return line;
}

bool list_fits(Importer *importer, const char *text)
{
    bool fits = strnlen(text, (MAX_LIST_KIB << 10) + 1) <= MAX_LIST_KIB << 10;
    for (; fits && *text; text += strspn(text, "\r\n")) {
        fits = strcspn(text, "\r\n") <= MAX_LINE_BYTES;
        text += strcspn(text, "\r\n");
    }
    return fits ||
           refuse_file(importer,
                       _("No header was found, and a list in text cannot be longer than %d KiB, or %d bytes a line."),
                       MAX_LIST_KIB, MAX_LINE_BYTES);
}

Node *list_to_roster(Importer *importer, const char *text)
{
    static const ListLine NO_LINE = {0};
    Document *document = importer->document;
    g_autoptr(GArray) lines = list_lines(document, text);
    if (lines->len == 0)
        return NULL;
    g_autoptr(GPtrArray) strays = g_ptr_array_new();
    const ListLine *first = &g_array_index(lines, ListLine, 0);
    Node *roster = document_node(document, NODE_MAP, whole_file(importer));
    List list = {importer, document, first, first + lines->len, roster, .head = &NO_LINE, .strays = strays};
    list.force = add_named(document, list.roster, "forces", "", NULL);
    for (const ListLine *line = list.lines; line < list.end; line++)
        list.has_points |= line->points != NULL;
    for (const ListLine *line = read_preamble(&list); line < list.end; line++)
        read_line(&list, line);
    end_unit(&list);
    put_cost(document, list.roster, list.total);
    if (list.signs < 2 || !node_entry(list.force, "selections"))
        return NULL;
    for (guint index = 0; index < strays->len; index++) {
        const ListLine *line = strays->pdata[index];
        importer_warn(importer, _("Line %d, '%s', is not understood, and is left out."), line->number, line->text);
    }
    return list.roster;
}
