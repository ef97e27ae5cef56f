/* The mathematical functions that constants are folded with. C's own differ in the last bit between
 * libraries and even between processors, and in which NaN they make. These do not. */
#pragma once

double real_sin(double x);
double real_cos(double x);
double real_tan(double x);
double real_asin(double x);
double real_acos(double x);
double real_atan(double x);
double real_sinh(double x);
double real_cosh(double x);
double real_tanh(double x);
double real_exp(double x);
double real_exp2(double x);
double real_log(double x);
double real_log2(double x);
double real_log10(double x);
double real_atan2(double y, double x);
double real_pow(double base, double exponent);

/* `result`, unless that is a NaN: then the first operand that is one, or else the positive one. */
double real_settle_nan(double result, double first, double second);
