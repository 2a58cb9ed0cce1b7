/* The cells of an .xlsx or .ods workbook. Nothing else knows those formats, so a build without libzip or libxml2 need
 * only replace this. */
#pragma once

#include "formats/import/archive.h"

enum { MAX_WORKBOOK_SHEETS = 32 };

bool is_workbook(zip_t *zip);
/* A map from the name of each sheet to its rows, as grid.h has them, but for those that Excel hides. NULL on error. */
Node *workbook_read(Intake *intake, zip_t *zip);
