/* A zip's files as text, and XML or JSON as a tree, within limits. */
#include "formats/import/zip_xml.h"
#include "engine/wording/translate.h"
#include "formats/file.h"
#include "formats/yaml.h"

#include <libxml/parser.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(zip_file_t, zip_fclose)

static void *refuse_zip(Importer *importer, zip_error_t *cause)
{
    return refuse_null(importer->error, whole_file(importer), _("The zip cannot be read: %s."),
                       zip_error_strerror(cause));
}

/* The size that a zip states is not trusted. */
char *archive_text(Importer *importer, zip_t *zip, zip_uint64_t index, const char *encoding)
{
    const size_t limit = (size_t)MAX_FILE_MIB << 20;
    g_autoptr(zip_file_t) file = zip_fopen_index(zip, index, 0);
    if (!file)
        return refuse_zip(importer, zip_get_error(zip));
    g_autoptr(GByteArray) data = g_byte_array_new();
    guint8 block[BUFSIZ];
    zip_int64_t size = 0;
    while (data->len <= limit && (size = zip_fread(file, block, sizeof block)) > 0)
        g_byte_array_append(data, block, (guint)size);
    if (size < 0)
        return refuse_zip(importer, zip_file_get_error(file));
    if (data->len > limit)
        return refuse_null(importer->error, whole_file(importer),
                           _("Unzipped, a file in it is larger than %d MiB, which is the limit."), MAX_FILE_MIB);
    g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(g_steal_pointer(&data));
    return importer_text(importer, bytes, encoding);
}

/* libzip loads the whole directory on opening, so its records are counted first, by their signature. */
static bool has_few_entries(Importer *importer, const char *data, size_t size)
{
    int32_t count = 0;
    for (size_t at = 0; at + 4 <= size; at++)
        count += data[at] == 'P' && (memcmp(data + at, "PK\1\2", 4) == 0 || memcmp(data + at, "PK\5\6", 4) == 0);
    return count <= MAX_ZIP_ENTRIES + 1 ||
           refuse_file(importer, _("The zip holds more than %d files, which is the limit."), MAX_ZIP_ENTRIES);
}

zip_t *archive_open(Importer *importer, GBytes *bytes)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (!has_few_entries(importer, data, size))
        return NULL;
    zip_error_t cause;
    zip_error_init(&cause);
    zip_source_t *source = zip_source_buffer_create(data, size, 0, &cause);
    zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY, &cause) : NULL;
    if (!zip) {
        zip_source_free(source);
        refuse_zip(importer, &cause);
    }
    zip_error_fini(&cause);
    return zip;
}

/* macOS adds a twin of each file, under __MACOSX. */
char *archive_roster(Importer *importer, zip_t *zip, const char *encoding)
{
    zip_int64_t found = -1;
    int32_t count = 0;
    for (zip_int64_t index = 0; index < zip_get_num_entries(zip, 0); index++) {
        const char *name = zip_get_name(zip, (zip_uint64_t)index, ZIP_FL_ENC_RAW);
        g_autofree char *lower = g_ascii_strdown(name ? name : "", -1);
        if (g_str_has_suffix(lower, ".ros") && !g_str_has_prefix(lower, "__macosx/")) {
            found = index;
            count++;
        }
    }
    if (count == 0)
        refuse_file(importer, _("This zip holds no .ros roster, and is not an .xlsx or .ods workbook."));
    if (count > 1)
        refuse_file(importer,
                    translate_count("This zip holds %d roster. Unzip the one to import.",
                                    "This zip holds %d rosters. Unzip the one to import.", count),
                    count);
    return count == 1 ? archive_text(importer, zip, (zip_uint64_t)found, encoding) : NULL;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlParserCtxt, xmlFreeParserCtxt)

/* Neither parser limits its memory, but each value that they make needs one of a few marks in the text. */
static bool has_few_values(Importer *importer, const char *text, const char *marks)
{
    int32_t count = 0;
    for (text = strpbrk(text, marks); text; text = strpbrk(text + 1, marks))
        if (++count > MAX_ROSTER_MARKS)
            return refuse_file(importer, _("There are more than %d values, which is the limit."), MAX_ROSTER_MARKS);
    return true;
}

static bool refuse_depth(Importer *importer, Place place)
{
    return refuse_at(importer->error, place, _("This is nested more than %d deep, which is the limit."),
                     MAX_ROSTER_DEPTH);
}

static void refuse_cut_short(Importer *importer)
{
    refuse_file(importer, _("The file is empty or cut short. Export or download it again."));
}

/* With no DOCTYPE there are no entities. libxml2 takes quadratic time over one element's attributes, and over double
 * hyphens in one comment. */
static bool is_plain_xml(Importer *importer, const char *text)
{
    if (strstr(text, "<!DOCTYPE"))
        return refuse_file(importer, _("This has a DOCTYPE, which a roster may not have."));
    bool in_comment = false;
    for (int32_t attributes = 0; *text; text++) {
        if (!in_comment && *text == '<' && strncmp(text, "<!--", 4) == 0) {
            in_comment = true;
            text += 3;
        } else if (in_comment && text[0] == '-' && text[1] == '-') {
            if (text[2] != '>')
                return refuse_file(importer, _("This is not valid XML: a comment holds '--'."));
            in_comment = false;
        }
        attributes = *text == '<' ? 0 : attributes + (*text == '=');
        if (attributes > MAX_ATTRIBUTES)
            return refuse_file(importer, _("An element has more than %d attributes, which is the limit."),
                               MAX_ATTRIBUTES);
    }
    return true;
}

/* libxml2 reads on after a fault, and what it says later only follows from the first. */
static void stop_at_fault(void *data, xmlError *fault)
{
    xmlParserCtxt *parser = data;
    Importer *importer = parser->_private;
    if (fault->level != XML_ERR_FATAL || !importer)
        return;
    Place place = {importer->path, fault->line, 0};
    g_autofree char *reason = g_utf8_make_valid(fault->message ? fault->message : "", -1);
    if (parser->nameNr > MAX_ROSTER_DEPTH)
        refuse_depth(importer, place);
    else if (parser->input->cur >= parser->input->end && fault->code != XML_ERR_TAG_NAME_MISMATCH)
        refuse_cut_short(importer);
    else
        refuse_at(importer->error, place, _("This is not valid XML: %s."), g_strchomp(reason));
    parser->_private = NULL;
}

xmlDoc *xml_parse(Importer *importer, const char *text)
{
    if (!has_few_values(importer, text, "<=&") || !is_plain_xml(importer, text))
        return NULL;
    /* libxml2 sets itself up on first use, which is not safe on two threads at once. */
    static gsize prepared;
    if (g_once_init_enter(&prepared)) {
        xmlInitParser();
        g_once_init_leave(&prepared, 1);
    }
    g_autoptr(xmlParserCtxt) parser = xmlNewParserCtxt();
    parser->_private = importer;
    parser->sax->serror = (xmlStructuredErrorFunc)stop_at_fault;
    g_autoptr(xmlDoc) xml = xmlCtxtReadMemory(parser, text, (int)strlen(text), NULL, "UTF-8",
                                              XML_PARSE_NONET | XML_PARSE_IGNORE_ENC | XML_PARSE_BIG_LINES);
    if (!parser->_private)
        return NULL;
    if (!xml)
        refuse_file(importer, _("This is not valid XML."));
    return g_steal_pointer(&xml);
}

static bool is_within_limits(Importer *importer, Place place, int32_t depth, size_t keys)
{
    if (depth > MAX_ROSTER_DEPTH)
        return refuse_depth(importer, place);
    return keys <= MAX_MAP_ENTRIES ||
           refuse_at(importer->error, place, _("A map has more than %d keys, which is the limit."), MAX_MAP_ENTRIES);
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

static Node *element_to_node(Importer *importer, xmlNode *element, int32_t depth)
{
    Place place = {importer->path, (int32_t)xmlGetLineNo(element), 0};
    bool is_list = g_str_has_suffix((const char *)element->name, "s");
    if (!is_within_limits(importer, place, depth, is_list ? 0 : xmlChildElementCount(element)))
        return NULL;
    Node *node = document_node(importer->document, is_list ? NODE_LIST : NODE_MAP, place);
    for (const xmlAttr *attribute = element->properties; attribute && !is_list; attribute = attribute->next)
        add_content(importer->document, node, attribute->name, (const xmlNode *)attribute);
    if (!is_list && element->children && !xmlFirstElementChild(element))
        add_content(importer->document, node, BAD_CAST "$text", element);
    for (xmlNode *child = xmlFirstElementChild(element); child; child = xmlNextElementSibling(child)) {
        Node *value = element_to_node(importer, child, depth + 1);
        if (!value)
            return NULL;
        add_entry(importer->document, node, child->name, value);
    }
    return node;
}

Node *tree_from_xml(Importer *importer, const char *text)
{
    g_autoptr(xmlDoc) xml = xml_parse(importer, text);
    xmlNode *element = xml ? xmlDocGetRootElement(xml) : NULL;
    Node *content = element ? element_to_node(importer, element, 1) : NULL;
    if (!content)
        return NULL;
    Node *root = document_node(importer->document, NODE_MAP, whole_file(importer));
    add_entry(importer->document, root, element->name, content);
    return root;
}

static bool json_is_within_limits(Importer *importer, json_t *json, int32_t depth)
{
    const char *key = NULL;
    json_t *value = NULL;
    size_t index = 0;
    bool within = is_within_limits(importer, whole_file(importer), depth, json_object_size(json));
    json_array_foreach (json, index, value)
        within = within && json_is_within_limits(importer, value, depth + 1);
    json_object_foreach (json, key, value)
        within = within && json_is_within_limits(importer, value, depth + 1);
    return within;
}

Node *tree_from_json(Importer *importer, const char *text)
{
    if (!has_few_values(importer, text, "{[,"))
        return NULL;
    json_error_t syntax;
    json_t *json = json_loads(text, JSON_REJECT_DUPLICATES, &syntax);
    Node *root = NULL;
    if (!json && json_error_code(&syntax) == json_error_premature_end_of_input)
        refuse_cut_short(importer);
    else if (!json && json_error_code(&syntax) != json_error_stack_overflow)
        refuse_at(importer->error, (Place){importer->path, syntax.line, syntax.column},
                  _("This is not valid JSON: %s."), syntax.text);
    else if (!json)
        refuse_depth(importer, whole_file(importer));
    else if (json_is_within_limits(importer, json, 0))
        root = json_to_node(importer->document, json);
    json_decref(json);
    return root;
}
