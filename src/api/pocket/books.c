#include "api/pocket/books.h"

#include <stdlib.h>

Book compiled_book(const Rulebook *rulebook)
{
    static const void *defaults[MAX_BOOKS];
    int index = 0;
    while (BOOKS[index].rulebook != rulebook)
        index++;
    Fault fault;
    if (!defaults[index])
        defaults[index] = settings_read(rulebook, BOOKS[index].settings, BOOKS[index].library, &fault);
    if (!defaults[index])
        abort(); /* The library read these same trees to generate them. */
    return (Book){defaults[index], BOOKS[index].centimetres};
}
