title: Evening class
id: evening-class
roster: roster.csv
assignments:
  - {title: Final, pack: final.yaml, mode: exam, pass_mark: 50, attempts: 1, minutes: 5, due: 2027-01-15}
  - {title: Dealer draws, drill: draws, count: 4, seed: 1, minutes: 1}
  - {title: Table drill, drill: table, count: 2, seats: 2, seed: 2}
  - {title: The shuffle, check_off: yes}
