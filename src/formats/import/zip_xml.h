/* Zips, XML and workbooks: all that needs libzip or libxml2. */
#pragma once

#include "formats/import/importer.h"

#include <libxml/tree.h>
#include <zip.h>

enum { MAX_ZIP_ENTRIES = 1000 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(zip_t, zip_discard)

/* The bytes must outlast it. NULL on error. */
zip_t *archive_open(Importer *importer, GBytes *bytes);
/* One of its files as text; see importer_text(). NULL on error. The caller frees it. */
char *archive_text(Importer *importer, zip_t *zip, zip_uint64_t index, const char *encoding);
/* The same for its only .ros file. */
char *archive_roster(Importer *importer, zip_t *zip, const char *encoding);

enum { MAX_ROSTER_DEPTH = 64, MAX_ROSTER_MARKS = 200000, MAX_ATTRIBUTES = 200 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlChar, xmlFree)

/* NULL on error. */
xmlDoc *xml_parse(Importer *importer, const char *text);

/* A roster's XML or JSON as one kind of tree: that of New Recruit's JSON, in which an element is a map of its
 * attributes, its text is "$text", and a plural such as "selections" is a list. */

/* Each returns NULL on error. */
Node *tree_from_xml(Importer *importer, const char *text);
Node *tree_from_json(Importer *importer, const char *text);

enum { MAX_WORKBOOK_SHEETS = 32 };

bool is_workbook(zip_t *zip);
/* An army's map from its worksheets, but for those that Excel hides. NULL on error. */
Node *workbook_read(Importer *importer, zip_t *zip);
