/* Reads one value as its key would have it. Each is false if the text will not do. */
#pragma once

#include "engine/base/keys.h"
#include "engine/base/node.h"

bool says_none(const Node *node);
bool scalar_number(const char *text, const Key *key, int32_t *number);
/* What parts the items of a list that is written as one scalar: "," or, in a point such as "10,5; 20", ";". */
const char *scalar_separator(const char *text, const Key *key);
/* A number, a flag, a choice or a coded value. */
bool scalar_read(const Spelling *spelling, const Key *key, int32_t *value);
/* The same, or dice where the key takes them. */
bool scalar_amount(const Spelling *spelling, const Key *key, Amount *amount);
