rounds: 3
seats: 3
shift: yes
