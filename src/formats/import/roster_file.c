#include "formats/import/roster_file.h"

#include "engine/wording/translate.h"
#include "formats/import/markup.h"
#include "formats/yaml.h"

static bool refuse_breadth(Intake *intake, Place place)
{
    return refuse_at(intake->error, place, _("A map has more than %d keys, which is the limit."), MAX_MAP_ENTRIES);
}

static void add_entry(Document *document, Node *parent, const xmlChar *name, Node *value)
{
    if (parent->kind == NODE_MAP)
        value->key = document_spell(document, (const char *)name, value->value.place);
    node_append(parent, value);
}

static void add_content(Document *document, Node *map, const xmlChar *name, const xmlNode *holder)
{
    g_autoptr(xmlChar) content = xmlNodeGetContent(holder);
    add_entry(document, map, name, document_scalar(document, content ? (const char *)content : "", map->value.place));
}

static Node *element_to_node(Intake *intake, xmlNode *element, int32_t depth)
{
    Place place = {intake->path, (int32_t)xmlGetLineNo(element), 0};
    if (depth > MAX_ROSTER_DEPTH) {
        refuse_depth(intake, place);
        return NULL;
    }
    bool is_list = g_str_has_suffix((const char *)element->name, "s");
    if (!is_list && xmlChildElementCount(element) > MAX_MAP_ENTRIES) {
        refuse_breadth(intake, place);
        return NULL;
    }
    Node *node = document_node(intake->document, is_list ? NODE_LIST : NODE_MAP, place);
    for (const xmlAttr *attribute = element->properties; attribute && !is_list; attribute = attribute->next)
        add_content(intake->document, node, attribute->name, (const xmlNode *)attribute);
    if (!is_list && element->children && !xmlFirstElementChild(element))
        add_content(intake->document, node, BAD_CAST "$text", element);
    for (xmlNode *child = xmlFirstElementChild(element); child; child = xmlNextElementSibling(child)) {
        Node *value = element_to_node(intake, child, depth + 1);
        if (!value)
            return NULL;
        add_entry(intake->document, node, child->name, value);
    }
    return node;
}

Node *tree_from_xml(Intake *intake, const char *text)
{
    g_autoptr(xmlDoc) xml = xml_parse(intake, text);
    if (!xml)
        return NULL;
    xmlNode *element = xmlDocGetRootElement(xml);
    Node *content = element_to_node(intake, element, 1);
    if (!content)
        return NULL;
    Node *root = document_node(intake->document, NODE_MAP, whole_file(intake));
    add_entry(intake->document, root, element->name, content);
    return root;
}

static bool is_within_limits(Intake *intake, json_t *json, int32_t depth)
{
    const char *key = NULL;
    json_t *value = NULL;
    size_t index = 0;
    if (depth > MAX_ROSTER_DEPTH)
        return refuse_depth(intake, whole_file(intake));
    bool within = json_object_size(json) <= MAX_MAP_ENTRIES || refuse_breadth(intake, whole_file(intake));
    json_array_foreach (json, index, value)
        within = within && is_within_limits(intake, value, depth + 1);
    json_object_foreach (json, key, value)
        within = within && is_within_limits(intake, value, depth + 1);
    return within;
}

Node *tree_from_json(Intake *intake, const char *text)
{
    if (!has_few_values(intake, text, "{[,"))
        return NULL;
    json_error_t syntax;
    json_t *json = json_loads(text, JSON_REJECT_DUPLICATES, &syntax);
    Node *root = NULL;
    if (!json && json_error_code(&syntax) == json_error_premature_end_of_input)
        refuse_cut_short(intake);
    else if (!json && json_error_code(&syntax) != json_error_stack_overflow)
        refuse_at(intake->error, (Place){intake->path, syntax.line, syntax.column}, _("This is not valid JSON: %s."),
                  syntax.text);
    else if (!json)
        refuse_depth(intake, whole_file(intake));
    else if (is_within_limits(intake, json, 0))
        root = json_to_node(intake->document, json);
    json_decref(json);
    return root;
}
