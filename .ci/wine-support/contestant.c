// A program for `lastmove judge`. It solves Nim with two heaps, and crashes if it is given an argument.
#include <stdio.h>
#include <windows.h>

int main(int argument_count, char **arguments) {
    if (argument_count > 1) {
        ExitProcess(STATUS_ACCESS_VIOLATION);
    }
    int a, b;
    if (scanf("%d %d", &a, &b) != 2) {
        return 1;
    }
    puts(a == b ? "second" : "first");
    return 0;
}
