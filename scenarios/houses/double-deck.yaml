# A typical American double-deck game. These are no casino's own rules.
name: Double-deck game
based_on: hand-held
soft_17: hit
surrender: no
