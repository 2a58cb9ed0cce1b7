/* A roster's XML, zip or JSON as one kind of tree: that of New Recruit's JSON, in which an element is a map of its
 * attributes, its text is "$text", and a plural such as "selections" is a list. */
#pragma once

#include "formats/import/intake.h"

enum { MAX_ROSTER_DEPTH = 64, MAX_ROSTER_MARKS = 200000, MAX_ATTRIBUTES = 200, MAX_ZIP_ENTRIES = 1000 };

/* Each returns NULL on error. */
Node *tree_from_xml(Intake *intake, const char *text);
Node *tree_from_json(Intake *intake, const char *text);
/* The one .ros file in a zip. */
GBytes *roster_unzip(Intake *intake, GBytes *bytes);
