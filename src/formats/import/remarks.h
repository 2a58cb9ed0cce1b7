/* What was lost or bent in reading one unit. Each thing is listed once. */
#pragma once

#include "formats/import/intake.h"

typedef struct Remarks {
    GString *left_out, *approximated;
    GHashTable *seen;
} Remarks;

Remarks remarks_new(void);
void remarks_clear(Remarks *remarks);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Remarks, remarks_clear)

void remark_left_out(Remarks *remarks, const char *what);
void remark_approximated(Remarks *remarks, const char *what, const char *as);
/* Turns them into warnings that name the unit. */
void remarks_report(const Remarks *remarks, Intake *intake, const Node *unit);
