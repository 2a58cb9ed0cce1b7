/* XML through libxml2, and the limits that it shares with a roster's JSON. */
#pragma once

#include "formats/import/intake.h"

#include <libxml/tree.h>

enum { MAX_ROSTER_DEPTH = 64, MAX_ROSTER_MARKS = 200000, MAX_ATTRIBUTES = 200 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlChar, xmlFree)

/* NULL on error. */
xmlDoc *xml_parse(Intake *intake, const char *text);

/* Neither parser limits its memory, but each value that they make needs one of a few marks in the text. */
bool has_few_values(Intake *intake, const char *text, const char *marks);
bool refuse_depth(Intake *intake, Place place);
void refuse_cut_short(Intake *intake);
