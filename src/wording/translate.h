/* Every message is a whole sentence, looked up here. */
#pragma once

#include "base/basics.h"

const char *translate(const char *text) __attribute__((format_arg(1)));
const char *translate_count(const char *one, const char *many, int32_t count) __attribute__((format_arg(1)))
__attribute__((format_arg(2)));

#define _(text) translate(text) // NOLINT(bugprone-reserved-identifier): gettext's own convention
