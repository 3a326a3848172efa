// A compiler from postfix text to bytecode, and a stack machine to run it.

#include "bench.h"

enum op {
  HALT,
  PUSH,
  LOAD,
  STORE,
  JUMP,
  JUMP_IF_ZERO,
  ADD,
  SUB,
  MUL,
  DIV,
  MOD,
  LESS,
  EQUAL,
  AND,
  SHIFT,
  FETCH,
  PUT,
  PRINT
};

struct vm {
  uint8_t code[512];
  int32_t stack[32], variables[26];
  int16_t memory[1024];
  unsigned steps;
};

// A lower-case letter reads a variable and a capital sets it. [ C ? B ] runs B while C holds.
static const char *const scripts[] = {
    "1N [n 90< ? nX 0S [1x< ? x1& O x3*1+ o* x1> 1o-* + X s1+S] s. n1+N]",
    "2I [i 900< ? i@0= P [p ? i. i i*J [j 900< ? 1j! j i+J] 0P] i1+I]",
    "1K [k 200< ? k 7919* A 46368B [b ? a b% T bA tB] a k 3/+. k1+K]"};

void translate(struct vm *vm, const char *s) {
  static const char operators[] = "+-*/%<=&>@!.";
  uint16_t open[16], at = 0;
  int depth = 0;
  while (*s) {
    char c = *s++;
    int op, operand = 0;
    if (c == ' ')
      continue;
    if (c == '[') {
      open[depth++] = at;
      continue;
    }
    if (c >= '0' && c <= '9') {
      for (operand = c - '0'; *s >= '0' && *s <= '9'; s++)
        operand = operand * 10 + *s - '0';
      op = PUSH;
    } else if (c >= 'a' && c <= 'z')
      op = LOAD, operand = c - 'a';
    else if (c >= 'A' && c <= 'Z')
      op = STORE, operand = c - 'A';
    else if (c == '?')
      op = JUMP_IF_ZERO, open[depth++] = at + 1;
    else if (c == ']') {
      uint16_t hole = open[--depth];
      vm->code[hole] = at + 3, vm->code[hole + 1] = (at + 3) >> 8;
      op = JUMP, operand = open[--depth];
    } else
      op = ADD + (strchr(operators, c) - operators);
    vm->code[at++] = op;
    if (op < ADD)
      vm->code[at++] = operand, vm->code[at++] = operand >> 8;
  }
  vm->code[at] = HALT;
}

#define OPERAND() (pc += 2, pc[-2] | pc[-1] << 8)
#define BINARY(op)                                                             \
  sp--;                                                                        \
  sp[-1] = sp[-1] op sp[0];                                                    \
  break

int execute(struct vm *vm) {
  const uint8_t *pc = vm->code;
  int32_t *sp = vm->stack;
  for (;; vm->steps++) {
    switch (*pc++) {
    case HALT:
      return sp - vm->stack;
    case PUSH:
      *sp++ = OPERAND();
      break;
    case LOAD:
      *sp++ = vm->variables[OPERAND()];
      break;
    case STORE:
      vm->variables[OPERAND()] = *--sp;
      break;
    case JUMP:
      pc = vm->code + (pc[0] | pc[1] << 8);
      break;
    case JUMP_IF_ZERO: {
      int target = OPERAND();
      if (!*--sp)
        pc = vm->code + target;
      break;
    }
    case ADD:
      BINARY(+);
    case SUB:
      BINARY(-);
    case MUL:
      BINARY(*);
    case DIV:
      if (!sp[-1])
        return -1;
      BINARY(/);
    case MOD:
      if (!sp[-1])
        return -1;
      BINARY(%);
    case LESS:
      BINARY(<);
    case EQUAL:
      BINARY(==);
    case AND:
      BINARY(&);
    case SHIFT:
      BINARY(>>);
    case FETCH:
      sp[-1] = vm->memory[sp[-1] & 1023];
      break;
    case PUT:
      sp -= 2;
      vm->memory[sp[1] & 1023] = sp[0];
      break;
    case PRINT:
      note(*--sp);
      break;
    default:
      return -1;
    }
  }
}

int main(void) {
  static struct vm vm;
  for (unsigned i = 0; i < COUNT(scripts); i++) {
    translate(&vm, scripts[i]);
    CHECK(execute(&vm) == 0);
    note(vm.steps);
  }
  return finish(0x08f8cba0);
}
