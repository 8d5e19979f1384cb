title: Evening class
id: evening-class
roster: roster.csv
standards: standards.yaml
assignments:
  - {title: Final, pack: final.yaml, mode: exam, pass_mark: 50, attempts: 2, minutes: 30}
  - {title: Dealer draws, drill: draws, count: 6, seed: 1, pass_mark: 80}
  - {title: Table drill, drill: table, count: 2, seats: 2, seed: 2}
  - {title: Audition, audition: yes, seed: 3, attempts: 2}
