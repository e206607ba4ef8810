# To print numbers for another game, change a copy of this file and give its path to --system.
name: Cairn
note: >-
  Numbers are for Cairn and games like it, and are unplaytested. Attributes not given are 10. Harm
  comes off HP first, and armour does not reduce it.
# Ranks 0 to 5. Rank 0 does not fight, and rank 5 cannot be killed.
creatures:
- 2 HP, 8 STR, does not fight
- 3 HP{armour}, d6
- 5 HP{armour}, 12 STR, d8
- 9 HP{armour}, 14 STR, 12 DEX, d10
- 14 HP{armour}, 17 STR, 14 WIL, d12
- cannot be killed, 18 STR, 18 WIL, d12+d12
# Armour 0 to 2, for {armour}.
armour: ['', ', 1 Armor', ', 2 Armor']
# Ranks 0 to 3. Rank 0 has an effect, and does no damage.
harm:
- '{save} save to avoid'
- '{save} save or d4 damage'
- '{save} save or d8 damage'
- '{save} save or d12 damage'
saves: {dodge: DEX, endure: STR, resist: WIL}
# Worth 1 to 4.
worth: [20 gp, 100 gp, 500 gp, '2,000 gp']
