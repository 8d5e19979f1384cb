# A school's standards. These are the program's own defaults: no public standard exists.
#
#   dealer-trainer add FILE    puts them in force on this machine

school: NAME

# The mock audition
pass_mark: 80   # per cent of rounds without a fault
rounds: 10
seats: 7
minutes: 15
level: 2        # 1 is plain, 3 is hard
# bets: 15-95   # leave it out for what players bet at the house
shift: no       # yes deals a whole shift, with buy-ins, limits and incidents
sizing: yes     # no makes the trainee give every amount, without =

# Seconds for one step, typing included. The audition needs each median within its target.
targets:
  signals: 3
  draws: 3
  payouts: 5
  blackjacks: 6
  insurance: 6
  order: 3
  totals: 4
  # chips: 6    # 15 in a shift, where buy-ins and colour-ups count here
  side-bets: 8
  limits: 6
  calls: 5
  incidents: 10
