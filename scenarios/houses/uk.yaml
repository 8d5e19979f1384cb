# A typical British game. These are no casino's own rules.
name: UK game
based_on: european
currency: £
double_on: any
insurance_for: naturals
side_bets: [21+3, top-3]
