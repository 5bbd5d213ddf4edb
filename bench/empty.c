// The least that a process can cost: the yardstick for the program's start-up time.
int main(void) {
    return 0;
}
