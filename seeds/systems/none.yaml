# Ranks in plain words, for any game.
name: any game
note: >-
  In a fight, weak is a thug, trained a soldier, dangerous a match for two heroes, and deadly for the
  whole party. Light harm is a knife wound, serious may fell a novice, and deadly may kill anyone. A
  small prize is a week’s pay, a good one a season’s, and a rich one a year’s.
creatures:
- no fighter
- weak{armour}
- trained{armour}
- dangerous{armour}
- deadly{armour}
- cannot be killed; deadly
armour: ['', ', armoured', ', heavily armoured']
harm:
- '{save} save to avoid'
- '{save} save or light harm'
- '{save} save or serious harm'
- '{save} save or deadly harm'
saves: {dodge: agility, endure: toughness, resist: will}
worth: [a small prize, a good prize, a rich prize, a fortune]
