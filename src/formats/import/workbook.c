/* Debian's one library for these formats, liborcus 0.17, silently drops repeated rows and misplaces cells beside merged
 * ones. So libzip and libxml2 open them, and this picks out the values. */
#include "formats/import/zip_xml.h"

#include "engine/base/decimal.h"
#include "engine/wording/translate.h"
#include "formats/file.h"
#include "formats/import/spreadsheet.h"
#include "formats/import/words.h"

#include <string.h>

static const char XLSX_BOOK[] = "xl/workbook.xml";
static const char ODS_CONTENT[] = "content.xml";

/* Past the last row and column of any program, and small enough to add up. */
enum { FARTHEST = 1 << 24 };

typedef struct Workbook {
    Importer *importer;
    zip_t *zip;
    Node *worksheets; /* a map from the name of each to its rows */
    CellGrid grid;    /* its counts run on from worksheet to worksheet */
    GPtrArray *strings;
    GByteArray *date_styles; /* a flag for each of an .xlsx's styles */
    GHashTable *merges;      /* of this worksheet: the last row of each, by its first cell */
    size_t size;             /* of the parts read so far */
} Workbook;

#define for_each_in(element, parent) \
    for (xmlNode * (element) = xmlFirstElementChild(parent); (element); (element) = xmlNextElementSibling(element))

static bool is_named(const xmlNode *node, const char *name)
{
    return node->type == XML_ELEMENT_NODE && xmlStrEqual(node->name, BAD_CAST name);
}

static xmlNode *child_named(xmlNode *parent, const char *name)
{
    for_each_in (child, parent)
        if (is_named(child, name))
            return child;
    return NULL;
}

/* In any namespace; "" if it is not given. */
static const char *attribute(const xmlNode *element, const char *name)
{
    const xmlAttr *found = xmlHasProp(element, BAD_CAST name);
    return found && found->children && found->children->content ? (const char *)found->children->content : "";
}

static int32_t count_in(const char *text, int32_t otherwise)
{
    return g_ascii_isdigit(*text) ? (int32_t)CLAMP(g_ascii_strtoll(text, NULL, 10), 1, FARTHEST) : otherwise;
}

/* Without comments, and the readings that Excel adds to Japanese. */
static void append_text(GString *text, const xmlNode *parent)
{
    for (const xmlNode *node = parent ? parent->children : NULL; node; node = node->next) {
        if (is_named(node, "line-break") || (is_named(node, "p") && text->len > 0))
            g_string_append_c(text, '\n');
        if (is_named(node, "s") || is_named(node, "tab"))
            g_string_append_c(text, ' ');
        bool is_text = node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE;
        if (is_text && !is_named(parent, "si") && !is_named(parent, "is") && !is_named(parent, "r"))
            g_string_append(text, (const char *)node->content);
        else if (node->type == XML_ELEMENT_NODE && !is_named(node, "annotation") && !is_named(node, "rPh"))
            append_text(text, node);
    }
}

static char *text_of(const xmlNode *element)
{
    GString *text = g_string_new(NULL);
    append_text(text, element);
    g_string_replace(text, "_x000D_", "", 0);
    return g_string_free(text, false);
}

/* A sum may be stored as 139.99999999999997. */
static char *number_text(const char *stored)
{
    char text[DECIMAL_TEXT_SIZE];
    char *end = NULL;
    double number = g_ascii_strtod(stored, &end);
    bool is_plain = end != stored && !*end && number > -1e12 && number < 1e12;
    return g_strdup(is_plain ? decimal_write((int64_t)(number * ONE + (number < 0 ? -0.5 : 0.5)), text) : stored);
}

static xmlDoc *read_part(Workbook *book, const char *name)
{
    zip_int64_t index = zip_name_locate(book->zip, name, ZIP_FL_NOCASE);
    if (index < 0)
        return refuse_null(book->importer->error, whole_file(book->importer),
                           _("The workbook is damaged: it lacks its part '%s'. Save it again."), name);
    g_autofree char *text = archive_text(book->importer, book->zip, (zip_uint64_t)index, NULL);
    book->size += text ? strlen(text) : 0;
    if (text && book->size > (size_t)MAX_FILE_MIB << 20)
        return refuse_null(book->importer->error, whole_file(book->importer),
                           _("Unzipped, the workbook is larger than %d MiB, which is the limit."), MAX_FILE_MIB);
    return text ? xml_parse(book->importer, text) : NULL;
}

static bool begin_worksheet(Workbook *book, const char *name)
{
    Importer *importer = book->importer;
    if (node_count(book->worksheets) == MAX_WORKBOOK_SHEETS)
        return refuse_file(importer, _("The workbook has more than %d sheets, which is the limit."),
                           MAX_WORKBOOK_SHEETS);
    book->grid.rows = document_node(importer->document, NODE_LIST, whole_file(importer));
    book->grid.row = NULL;
    book->grid.rows->key = document_spell(importer->document, name, whole_file(importer));
    node_append(book->worksheets, book->grid.rows);
    return true;
}

static gpointer merge_key(Place place)
{
    return GSIZE_TO_POINTER((gsize)place.line * (MAX_COLUMNS + 2) + (gsize)lesser(place.column, MAX_COLUMNS + 1));
}

static void note_merge(Workbook *book, Place first, int32_t last_line)
{
    if (last_line > first.line)
        g_hash_table_insert(book->merges, merge_key(first), GINT_TO_POINTER(last_line));
}

/* 0 unless a merge starts at the cell. */
static int32_t merged_down_to(const Workbook *book, const Node *cell)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(book->merges, merge_key(cell->value.place)));
}

/* A cell merged downward holds for all its rows if it is a class, such as Core. A name or a price counts once. */
static bool spread_classes(Workbook *book)
{
    const Node *above[MAX_COLUMNS + 1] = {0};
    for_each_child (row, book->grid.rows) {
        for (int32_t column = 1; column <= MAX_COLUMNS; column++)
            if (above[column] && row->value.place.line <= merged_down_to(book, above[column]) &&
                !grid_put_again(&book->grid, (Node *)row, above[column], book->importer->error))
                return false;
        for_each_child (cell, row) {
            const char *text = cell->value.text;
            if (merged_down_to(book, cell) &&
                (our_value("slot", text) || our_value("kind", text) || our_value("category", text)))
                above[cell->value.place.column] = cell;
        }
    }
    g_hash_table_remove_all(book->merges);
    return true;
}

/* A spreadsheet turns a typed 3/4 or 4.5 into a date, which must not pass for its count of days. */
static char *date_text(const char *stored)
{
    enum { DAY_ZERO = 693594, LAST_DAY = 2958465, ISO_SIZE = sizeof "9999-12-31" };
    char text[ISO_SIZE] = "";
    GDate date = {0};
    g_date_set_julian(&date, DAY_ZERO + (guint32)CLAMP(g_ascii_strtoll(stored, NULL, 10), 0, LAST_DAY));
    g_date_strftime(text, sizeof text, "%Y-%m-%d", &date);
    return g_strdup(text);
}

static char *xlsx_value(const Workbook *book, xmlNode *cell)
{
    const char *type = attribute(cell, "t");
    g_autofree char *stored = text_of(child_named(cell, strcmp(type, "inlineStr") == 0 ? "is" : "v"));
    guint64 index = g_ascii_strtoull(stored, NULL, 10);
    if (strcmp(type, "s") == 0)
        return g_strndup(*stored && index < book->strings->len ? book->strings->pdata[index] : "", MAX_CELL_BYTES + 1);
    if (strcmp(type, "b") == 0)
        return g_strdup(index ? "true" : "false");
    if (!*stored || (*type && strcmp(type, "n") != 0))
        return g_steal_pointer(&stored);
    guint64 style = g_ascii_strtoull(attribute(cell, "s"), NULL, 10);
    return style < book->date_styles->len && book->date_styles->data[style] ? date_text(stored) : number_text(stored);
}

/* From a reference such as "AB7"; 0 if there is none. */
static int32_t column_in(const char *reference)
{
    int32_t column = 0;
    for (; g_ascii_isupper(*reference) && column < FARTHEST; reference++)
        column = column * 26 + *reference - 'A' + 1;
    return lesser(column, FARTHEST);
}

static bool read_xlsx_row(Workbook *book, xmlNode *row, Place place)
{
    for_each_in (cell, row) {
        place.column = greater(place.column + 1, column_in(attribute(cell, "r")));
        g_autofree char *text = xlsx_value(book, cell);
        if (!*text && child_named(cell, "f") && strcmp(attribute(cell, "t"), "str") != 0)
            return refuse_at(book->importer->error, place,
                             _("This formula has no result saved with it. Open the workbook in a spreadsheet program "
                               "and save it again."));
        if (!grid_put(&book->grid, place, text, book->importer->error))
            return false;
    }
    return true;
}

static void read_xlsx_merges(Workbook *book, xmlNode *merges)
{
    static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    for_each_in (merge, merges) {
        const char *first = attribute(merge, "ref");
        const char *last = strchr(first, ':') ? strchr(first, ':') + 1 : "";
        note_merge(book, (Place){NULL, count_in(first + strspn(first, LETTERS), 0), column_in(first)},
                   count_in(last + strspn(last, LETTERS), 0));
    }
}

static bool read_xlsx_sheet(Workbook *book, const char *part)
{
    g_autoptr(xmlDoc) xml = read_part(book, part);
    if (!xml)
        return false;
    Place place = whole_file(book->importer);
    for_each_in (row, child_named(xmlDocGetRootElement(xml), "sheetData")) {
        place.line = greater(place.line + 1, count_in(attribute(row, "r"), 0));
        if (!read_xlsx_row(book, row, place))
            return false;
    }
    read_xlsx_merges(book, child_named(xmlDocGetRootElement(xml), "mergeCells"));
    return spread_classes(book);
}

/* The part that the relation with an attribute ending so points at, or NULL. The caller frees it. */
static char *related_part(xmlDoc *relations, const char *name, const char *ending, bool is_whole)
{
    for_each_in (relation, xmlDocGetRootElement(relations)) {
        const char *value = attribute(relation, name);
        const char *target = attribute(relation, "Target");
        if (is_whole ? strcmp(value, ending) == 0 : g_str_has_suffix(value, ending))
            return *target == '/' ? g_strdup(target + 1) : g_strconcat("xl/", target, NULL);
    }
    return NULL;
}

static bool read_shared_strings(Workbook *book, xmlDoc *relations)
{
    g_autofree char *part = related_part(relations, "Type", "/sharedStrings", false);
    g_autoptr(xmlDoc) xml = part ? read_part(book, part) : NULL;
    for_each_in (string, xml ? xmlDocGetRootElement(xml) : NULL)
        g_ptr_array_add(book->strings, text_of(string));
    return xml || !part;
}

/* Formats 14 to 22 are built in. Any other shows a date if it has a day or a year outside quotes and brackets. */
static bool read_styles(Workbook *book, xmlDoc *relations)
{
    enum { FIRST_DATE_FORMAT = 14, LAST_DATE_FORMAT = 22 };
    static const char DATED[] = "^(?:\"[^\"]*+\"|\\[[^]]*+]|\\\\.|[^\"[\\\\dy]){0,40}+[dy]";
    g_autofree char *part = related_part(relations, "Type", "/styles", false);
    g_autoptr(xmlDoc) xml = part ? read_part(book, part) : NULL;
    xmlNode *root = xml ? xmlDocGetRootElement(xml) : NULL;
    g_autoptr(GHashTable) dates = g_hash_table_new(NULL, NULL);
    for_each_in (format, child_named(root, "numFmts"))
        if (has_match(DATED, attribute(format, "formatCode")))
            g_hash_table_add(dates, GINT_TO_POINTER(count_in(attribute(format, "numFmtId"), 0)));
    for_each_in (style, child_named(root, "cellXfs")) {
        int32_t format = count_in(attribute(style, "numFmtId"), 0);
        guint8 is_date = (format >= FIRST_DATE_FORMAT && format <= LAST_DATE_FORMAT) ||
                         g_hash_table_contains(dates, GINT_TO_POINTER(format));
        g_byte_array_append(book->date_styles, &is_date, 1);
    }
    return xml || !part;
}

static bool read_xlsx(Workbook *book)
{
    g_autoptr(xmlDoc) contents = read_part(book, XLSX_BOOK);
    g_autoptr(xmlDoc) relations = contents ? read_part(book, "xl/_rels/workbook.xml.rels") : NULL;
    if (!relations || !read_shared_strings(book, relations) || !read_styles(book, relations))
        return false;
    for_each_in (sheet, child_named(xmlDocGetRootElement(contents), "sheets")) {
        if (strstr(attribute(sheet, "state"), "idden"))
            continue;
        g_autofree char *part = related_part(relations, "Id", attribute(sheet, "id"), true);
        if (!begin_worksheet(book, attribute(sheet, "name")) || !read_xlsx_sheet(book, part ? part : "xl/worksheets"))
            return false;
    }
    return true;
}

/* A number or a date is taken as it is stored, and all else as it is shown. */
static char *ods_value(xmlNode *cell)
{
    const char *type = attribute(cell, "value-type");
    if (strcmp(type, "float") == 0 || strcmp(type, "currency") == 0)
        return number_text(attribute(cell, "value"));
    if (strcmp(type, "date") == 0)
        return g_strdup(attribute(cell, "date-value"));
    if (strcmp(type, "boolean") == 0)
        return g_strdup(attribute(cell, "boolean-value"));
    GString *text = g_string_new(NULL);
    for_each_in (paragraph, cell) {
        if (!is_named(paragraph, "p"))
            continue;
        g_string_append(text, text->len > 0 ? "\n" : "");
        append_text(text, paragraph);
    }
    return g_string_free(text, false);
}

/* Cells and rows that are alike are stored once, with a count. An empty one may be repeated a million times. */
static bool read_ods_row(Workbook *book, xmlNode *row, Place place)
{
    for_each_in (cell, row) {
        g_autofree char *text = is_named(cell, "table-cell") ? ods_value(cell) : g_strdup("");
        int32_t count = count_in(attribute(cell, "number-columns-repeated"), 1);
        note_merge(book, (Place){NULL, place.line, place.column + 1},
                   place.line - 1 + count_in(attribute(cell, "number-rows-spanned"), 1));
        for (int32_t index = 1; *text && index <= count; index++)
            if (!grid_put(&book->grid, (Place){place.file, place.line, place.column + index}, text,
                          book->importer->error))
                return false;
        place.column = lesser(place.column + count, FARTHEST);
    }
    return true;
}

static bool repeat_row(Workbook *book, int32_t count)
{
    const Node *row = book->grid.row;
    for (int32_t index = 1; index < count; index++) {
        for_each_child (cell, row) {
            Place place = cell->value.place;
            place.line += index;
            if (!grid_put(&book->grid, place, cell_lines(cell), book->importer->error))
                return false;
        }
    }
    return true;
}

/* Rows may stand in groups. */
static bool read_ods_rows(Workbook *book, xmlNode *parent, Place *place)
{
    for_each_in (row, parent) {
        if (!is_named(row, "table-row")) {
            if (xmlStrstr(row->name, BAD_CAST "row") && !read_ods_rows(book, row, place))
                return false;
            continue;
        }
        int32_t count = count_in(attribute(row, "number-rows-repeated"), 1);
        const Node *above = book->grid.row;
        if (!read_ods_row(book, row, (Place){place->file, place->line + 1, 0}) ||
            (book->grid.row != above && !repeat_row(book, count)))
            return false;
        place->line = lesser(place->line + count, FARTHEST);
    }
    return true;
}

static bool read_ods(Workbook *book)
{
    g_autoptr(xmlDoc) xml = read_part(book, ODS_CONTENT);
    if (!xml)
        return false;
    for_each_in (table, child_named(child_named(xmlDocGetRootElement(xml), "body"), "spreadsheet")) {
        Place place = whole_file(book->importer);
        if (!is_named(table, "table"))
            continue;
        if (!begin_worksheet(book, attribute(table, "name")) || !read_ods_rows(book, table, &place) ||
            !spread_classes(book))
            return false;
    }
    return true;
}

bool is_workbook(zip_t *zip)
{
    return zip_name_locate(zip, XLSX_BOOK, ZIP_FL_NOCASE) >= 0 || zip_name_locate(zip, ODS_CONTENT, 0) >= 0;
}

Node *workbook_read(Importer *importer, zip_t *zip)
{
    g_autoptr(GPtrArray) strings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GByteArray) date_styles = g_byte_array_new();
    g_autoptr(GHashTable) merges = g_hash_table_new(NULL, NULL);
    Node *worksheets = document_node(importer->document, NODE_MAP, whole_file(importer));
    Workbook book = {importer, zip, worksheets, {importer->document}, strings, date_styles, merges};
    bool read = zip_name_locate(zip, ODS_CONTENT, 0) >= 0 ? read_ods(&book) : read_xlsx(&book);
    return read ? worksheets_read(importer, worksheets) : NULL;
}
