/* A zip, as a .rosz and a workbook are, through libzip. */
#pragma once

#include "formats/import/intake.h"

#include <zip.h>

enum { MAX_ZIP_ENTRIES = 1000 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(zip_t, zip_discard)

/* The bytes must outlast it. NULL on error. */
zip_t *archive_open(Intake *intake, GBytes *bytes);
/* One of its files as text; see intake_text(). NULL on error. The caller frees it. */
char *archive_text(Intake *intake, zip_t *zip, zip_uint64_t index, const char *encoding);
/* The same for its only .ros file. */
char *archive_roster(Intake *intake, zip_t *zip, const char *encoding);
