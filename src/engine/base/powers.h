/* Logarithms and powers from the four operations alone, since those of libm differ from machine to machine. Each is
 * good to about fourteen digits. */
#pragma once

/* Of a positive, finite number. */
double natural_log(double number);
/* For an exponent between -700 and 700. */
double natural_power(double exponent);
