/* Finds the test and the step of a loop that has them in its body, so that it can be counted,
 * unrolled and rotated like a `for`. Shader translators write every loop in this way:
 *
 *     while (true) {                     for (; !(i >= 4); i = i + 1) {
 *         uint at = i;                       uint at = i;
 *         if (at >= 4) break;                copy(at);
 *         copy(at);                      }
 *         i = at + 1;
 *     } */
#pragma once

#include "codegen/emit/emit.h"

/* An equal loop, or the loop itself. It is the same each time that it is asked for. */
const Stmt *loop_form(Emitter *e, const Stmt *loop);
