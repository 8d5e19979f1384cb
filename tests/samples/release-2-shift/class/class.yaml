title: Evening class
id: evening-class
roster: roster.csv
house: main-floor
standards: standards.yaml
assignments:
  - {title: A shift, drill: shift, count: 4, seats: 3, seed: 5}
  - {title: Audition, audition: yes, seed: 3}
