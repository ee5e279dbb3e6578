/* Start-up and output for the micro:bit, through a debugger's or QEMU's semihosting. */

#include <stdint.h>

enum { WRITE_TEXT = 0x04, EXIT = 0x18, SUCCESS = 0x20026, FAILURE = 0x20023 };

int main(void);

static void ask_host(uintptr_t operation, uintptr_t argument) {
    register uintptr_t r0 __asm__("r0") = operation, r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

int puts(const char *line) {
    ask_host(WRITE_TEXT, (uintptr_t)line);
    ask_host(WRITE_TEXT, (uintptr_t) "\n");
    return 0;
}

void reset(void) { ask_host(EXIT, main() == 0 ? SUCCESS : FAILURE); }

static void fault(void) { ask_host(EXIT, FAILURE); }

__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {reset, fault, fault};
