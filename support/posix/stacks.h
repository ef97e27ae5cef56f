/* The memory that fibers run on. */
#pragma once

#include <stddef.h>

/* It stands at the top of what it describes. */
typedef struct Stack {
    char *bottom;
    size_t size;
} Stack;

/* NULL if there is no room. Any thread may call these. */
Stack *stack_take(size_t size);
void stack_give_back(Stack *stack);
