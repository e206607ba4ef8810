# Every number of both games. A list of ten is read with a d10, and a list of six with a d6.
rules:
  seekers:
    guide: {name: Guide, fight: 2, pathfinding: 3, spirit: 2, hp: 9}
    duellist: {name: Duellist, fight: 3, pathfinding: 2, spirit: 2, hp: 8}
    pilgrim: {name: Pilgrim, fight: 2, pathfinding: 2, spirit: 3, hp: 10}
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
    kinds: {edge: Edge, warmth: Warmth, light: Light, word: Word}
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
    deed: {test: pathfinding, text: Outwit the foe}
    deeds:
      stop-the-foe: {test: fight, text: Bring down the foe}
      two-factions: {test: spirit, text: Make both sides listen}
      hunter: {test: pathfinding, text: Throw off the hunter}
      whodunnit: {test: spirit, text: Make the charge stick}
      place: {test: pathfinding, text: Put the place to rights}
      heist: {test: pathfinding, text: Pull off the job}
      escort: {test: fight, text: Cover the escape}

# For a labyrinth's character who has no errand.
defaults:
  errand:
    ask: <who> has left a bundle behind, and dares not go back for it. Would you?
    done: The bundle is just where <who> said. A note on top tells you to keep whatever is of use.
    ending: <who> has the bundle back, and tells everyone who fetched it.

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
  salt-orchard:
    {die: 1, name: Salt Orchard, motif: orchard, truth: {text: Nothing spoils, cache_heal: 3}}
  drowned-archive:
    {die: 2, name: Drowned Archive, motif: archive, truth: {text: Everyone wades, flee: -2}}
  bell-foundry:
    {die: 3, name: Bell Foundry, motif: foundry, truth: {text: Everything is cracked, fight: 2}}
  moth-galleries:
    {die: 4, name: Moth Galleries, motif: moths, truth: {text: Light gets eaten, scout: -2}}
  glass-fen:
    {die: 5, name: Glass Fen, motif: glass, truth: {text: Every edge cuts, hazard_damage: 3}}
  bone-market:
    {die: 6, name: Bone Market, motif: bones, truth: {text: The dead know you, spirit: -2}}
  root-stair:
    {die: 7, name: Root Stair, motif: roots, truth: {text: Roots point onward, scout: 2}}
  ash-baths:
    {die: 8, name: Ash Baths, motif: baths, truth: {text: Warmth lingers, rest_heal: 1}}
  stopped-clockworks:
    die: 9
    name: Stopped Clockworks
    motif: clockwork
    truth: {text: Nothing moves unwatched, grace: 2}
  frost-kennels:
    {die: 10, name: Frost Kennels, motif: frost, truth: {text: They hunt in pairs, prowler_hp: 2}}
