help-system = Shows or swaps the dice system.
    .only = Swaps only how a test is rolled.
    .carry = Carries wounds and spending over from the system that is left.
system-is = System: { $system }
