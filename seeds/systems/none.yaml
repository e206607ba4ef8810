# Ranks in plain words, for any game.
name: any game
note: >-
  Foes are weak (a thug), trained (a soldier), dangerous (a match for two heroes) or deadly (for the
  whole party). Light harm is a knife wound, serious may fell a novice, and deadly a veteran. A small
  prize is a week’s pay, a good one a season’s, a rich one a year’s.
creatures:
- no fighter
- weak{armour}
- trained{armour}
- dangerous{armour}
- deadly{armour}
- cannot be killed; deadly
armour: ['', ', armoured', ', heavily armoured']
harm:
- '{save} to avoid'
- light harm; {save} to avoid
- serious harm; {save} to avoid
- deadly harm; {save} to avoid
saves: {dodge: dodge, endure: endure, resist: resist}
worth: [a small prize, a good prize, a rich prize, a fortune]
