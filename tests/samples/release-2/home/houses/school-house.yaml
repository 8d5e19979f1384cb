name: School house
based_on: main-floor
