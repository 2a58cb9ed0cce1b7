/* A roster's XML or JSON as one kind of tree: that of New Recruit's JSON, in which an element is a map of its
 * attributes, its text is "$text", and a plural such as "selections" is a list. */
#pragma once

#include "formats/import/intake.h"

/* Each returns NULL on error. */
Node *tree_from_xml(Intake *intake, const char *text);
Node *tree_from_json(Intake *intake, const char *text);
