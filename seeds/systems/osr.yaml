name: old-school games
note: >-
  Numbers are for old-school games with four or five characters of levels 1 to 3, and are
  unplaytested. 0 hp is death. AC is descending/ascending. Creatures attack and save as fighters of
  their HD, and ML is morale on 2d6.
creatures:
- 2 hp, {armour}, does not fight
- HD 1, 4 hp, {armour}, 1d6, ML 7
- HD 2, 9 hp, {armour}, 1d8, ML 8
- HD 4, 18 hp, {armour}, 1d10, ML 9
- HD 7, 31 hp, {armour}, 2d8, ML 10
- cannot be killed, attacks as HD 10, 3d8
armour: [AC 9/10, AC 7/12, AC 4/15]
harm:
- save vs {save} to avoid
- save vs {save} or 1d6 damage
- save vs {save} or 2d6 damage
- save vs {save} or 3d6 damage
saves: {dodge: Breath, endure: Death, resist: Spells}
worth: [50 gp, 250 gp, '1,000 gp', '4,000 gp']
