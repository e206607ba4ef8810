name: 5e
note: >-
  Numbers are for 5e at levels 3 to 5, and are unplaytested. Any other check is DC 13. A creature
  makes checks and saves at half its attack bonus.
creatures:
- 4 hp, {armour}, does not fight
- 11 hp, {armour}, +3 for 1d6+1
- 22 hp, {armour}, +4 for 1d10+2
- 45 hp, {armour}, +5 for 2d8+3
- 90 hp, {armour}, +7 for 3d8+4
- cannot be killed, +9 for 4d10+5
armour: [AC 11, AC 13, AC 16]
harm:
- DC 13 {save} save to avoid
- DC 13 {save} save or 1d6 damage
- DC 13 {save} save or 3d6 damage
- DC 15 {save} save or 6d6 damage
saves: {dodge: Dex, endure: Con, resist: Wis}
worth: [25 gp, 100 gp, 500 gp, '2,000 gp']
