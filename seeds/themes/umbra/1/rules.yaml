# Every number of both games. A list of ten is read with a d10, and a list of six with a d6.
rules:
  seekers:
    tracker: {name: Tracker, fight: 2, pathfinding: 3, spirit: 2, hp: 9}
    soldier: {name: Soldier, fight: 3, pathfinding: 2, spirit: 2, hp: 8}
    penitent: {name: Penitent, fight: 2, pathfinding: 2, spirit: 3, hp: 10}
  candles: 17
  threat: 5
  scout_target: 6
  flee_target: 4
  strike_damage: 1
  surge_heal: 1
  charm_limit: 3
  charm_price: 3
  discord:
    start: 2
    lowest: 1
    highest: 12
    overflow_damage: 1
    shifts: [-1, -1, 0, 0, 1, 1, 1, 2, 2, 3]
    bands:
    - {up_to: 2, modifier: -2}
    - {up_to: 4, modifier: -1}
    - {up_to: 6, modifier: 0}
    - {up_to: 9, modifier: 1}
    - {up_to: 12, modifier: 2}
    # How far each of these moves Discord. A Surge lowers it; the others raise it.
    flee_shift: 1
    surge: 1
    failed_grace: 1
    relic: 3
    site_clock: 4
  sizes: [poi, small, small, small, small, small, standard, standard, standard, standard]
  events: {poi: 1, small: 3, standard: 5}
  spawn: [prowler, prowler, brute, brute, hazard, hazard, spirit, spirit, cache, stranger]
  prowler: {hp: 1, damage: 1}
  brute: {hp: 3, damage: 2}
  hazard_damage: 2
  spirit_damage: 1
  cache_heal: 1
  ambush_damage: 1
  garden_heal: 1
  garden_discord: [5, 6]
  relics: {nearest: 3, farthest: 4, apart: 4}
  rating: {hard_below: 40, easy_above: 70, simulated_seeker: panel@1}

  # The second edition's five house rules.
  charms:
    kinds: {iron: Iron, salt: Salt, flame: Flame, name: Name}
    bonus: 3
  bargains: {hp: 2, candles: 1, calm: 4}
  carrying:
    powers:
      fight: {fight: 5}
      pathfinding: {pathfinding: 5}
      spirit: {spirit: 5}
      heal: {heal: 3}
      calm: {discord: -3}
    burdens:
      fight: {fight: -1}
      flee: {flee: -3}
      scout: {scout: -3}
      grace: {grace: -3}
      discord: {discord: 1}
  errands:
    met_within: 2
    done_within: 3
    gains:
      fight: {fight: 2, hp: 3}
      pathfinding: {pathfinding: 2, hp: 3}
      spirit: {spirit: 3, hp: 3}
      hp: {hp: 7}
  solo:
    turns: 5
    harder: 2
    damage: 4
    danger_discord: 2
    candles: 3
    calm: 0
    stake: 5
    deed: {test: pathfinding, text: Get the better of it}
    deeds:
      stop-the-foe: {test: fight, text: Put an end to it}
      two-factions: {test: spirit, text: Stand between them}
      hunter: {test: pathfinding, text: Lay the hunter to rest}
      whodunnit: {test: spirit, text: Name the guilty}
      place: {test: pathfinding, text: Make the place quiet}
      heist: {test: pathfinding, text: Carry it out unseen}
      escort: {test: fight, text: Bring them out alive}

# For a labyrinth's character who has no errand.
defaults:
  errand:
    ask: <who> left someone unburied, and has not had the courage to return. It would not take you long.
    done: You find the body that <who> spoke of, and cover it with stones. The air eases.
    ending: <who> sleeps through the night, for the first time in a year.

dealing:
  # How the 3-2-1 method splits 3, 4, 5 or 6 locations, and as many paths.
  splits:
    3: [1, 1, 1]
    4: [2, 1, 1]
    5: [2, 2, 1]
    6: [3, 2, 1]
  location_die: [feature, feature, danger, danger, opportunity, opportunity]
  path_die: [hidden, hidden, normal, normal, blocked, blocked]
  clock_turns: [5, 10, 15, 20]
  home_plot_one_in: 2.5
  # Entries of a labyrinth that return to its premise.
  scenes_per_character: 2
  echoes: 4

biomes:
  tithe-barns:
    {die: 1, name: Tithe Barns, motif: barns, truth: {text: The stores are full, cache_heal: 3}}
  sunken-nave:
    {die: 2, name: Sunken Nave, motif: nave, truth: {text: Water to the waist, flee: -2}}
  muster-field:
    {die: 3, name: Muster Field, motif: battlefield, truth: {text: Arms lie to hand, fight: 2}}
  charcoal-pits:
    {die: 4, name: Charcoal Pits, motif: smoke, truth: {text: Smoke hides all, scout: -2}}
  blackthorn:
    {die: 5, name: Blackthorn, motif: thorns, truth: {text: Wounds go deep, hazard_damage: 3}}
  charnel-stair:
    {die: 6, name: Charnel Stair, motif: skulls, truth: {text: None here forgive, spirit: -2}}
  gallows-road:
    {die: 7, name: Gallows Road, motif: gallows, truth: {text: The hanged point, scout: 2}}
  lazar-house:
    {die: 8, name: Lazar House, motif: cots, truth: {text: The sisters still tend, rest_heal: 1}}
  grey-stones:
    {die: 9, name: Grey Stones, motif: menhirs, truth: {text: Old wards hold, grace: 2}}
  rookery:
    {die: 10, name: Rookery, motif: rooks, truth: {text: Nothing comes alone, prowler_hp: 2}}
