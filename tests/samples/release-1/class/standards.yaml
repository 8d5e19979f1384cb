school: Sample school
pass_mark: 80
rounds: 2
seats: 2
minutes: 10
level: 1
targets:
  payouts: 7
