### Errors and notes about a scenario, and the command line.
