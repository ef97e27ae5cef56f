/* The records of work graphs and the hit objects of namespace `dx`, which no shader of ours can use
 * but which a file with several stages may name. They are structs with no members, so a function
 * that has such a variable cannot be checked: its mistakes are passed over, and it is an error for
 * an entry to reach it. */
#pragma once

#include "sema/scope.h"

/* `name` includes any template arguments. */
const Type *foreign_type(Sema *s, Scope *scope, Name *name);
/* Declares the namespace if `name` is `dx`, and returns its symbol or NULL. */
Symbol *foreign_namespace(Sema *s, Name *name);

/* Passes over the function being checked, if any, when it meets such a type. */
void foreign_note_type(Sema *s, SourceLoc loc, const Type *type);
/* For a function that an entry reaches. Returns whether it has reported it as passed over. */
bool foreign_report_use(Sema *s, const Routine *routine);
