# A complete theme with as little as possible in it, for tests to extend.
language: en
world: Nowhere
garden: Yard
article: the
words: {spot: in a corner, nook: in a box, tool: a spade}

tables:
  treasure: [a ring]
  treasure-line: [Here is <treasure>.]
  entrance: [A hatch.]
  door: [A door stands <spot>.]
  blank-title: [Untitled]
  place: [{name: Hall, text: A hall.}]
  garden-arrival: [You wake.]
  normal: [A passage.]
  blocked: [{text: A gate (<at>)., key: A key.}]
  hidden: [{text: A panel., clue: A draught.}]
  prowler: [A rat.]
  brute: [An ogre.]
  hazard: [A pit.]
  spirit: [A ghost.]
  cache: [A loaf.]
  stranger: [A pedlar.]

premises:
  errand:
    titles: [The Errand]
    opening: Bring three things to the <garden>.
    relics:
    - &relic {name: Cup, text: It matters., scene: You take it., homecoming: It is home.}
    - {<<: *relic, name: Bell}
    - {<<: *relic, name: Wick}
    win: You win.
    lose: You lose.

frames:
  cellar:
    openings: [This is a cellar.]
    feature: [{name: Stair, text: Someone left <tool>.}]
    danger: [{name: Drop, text: It is deep.}]
    opportunity: [{name: Shelf, text: It is high.}]

troubles:
  rats:
    plots:
    - titles: [Rats]
      opening: There are rats here.
      clock: [They squeak., They swarm.]
      want: {who: the cook, text: The cook fears <foe>.}
      foe: {who: the king, text: The king sits <spot>.}
      levers: [{text: Cheese lies <nook>.}]

biomes:
  salt-orchard: &biome
    die: 1
    name: Salt Orchard
    blurb: Trees.
    motif: orchard
    truth: {text: Nothing spoils, cache_heal: 3}
    table:
      {prowler: [Mice.], brute: [Bears.], hazard: [Pits.], spirit: [Sighs.], cache: [Figs.], stranger: [Monks.]}
  waste-2: {<<: *biome, die: 2, name: Waste 2}
  waste-3: {<<: *biome, die: 3, name: Waste 3}
  waste-4: {<<: *biome, die: 4, name: Waste 4}
  waste-5: {<<: *biome, die: 5, name: Waste 5}
  waste-6: {<<: *biome, die: 6, name: Waste 6}
  waste-7: {<<: *biome, die: 7, name: Waste 7}
  waste-8: {<<: *biome, die: 8, name: Waste 8}
  waste-9: {<<: *biome, die: 9, name: Waste 9}
  waste-10: {<<: *biome, die: 10, name: Waste 10}

rules:
  seekers:
    guide: {name: Guide, fight: 2, pathfinding: 3, spirit: 2, hp: 12}
  candles: 17
  threat: 5
  scout_target: 6
  flee_target: 4
  strike_damage: 1
  surge_heal: 1
  charm_limit: 3
  charm_price: 1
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
    flee_shift: 1
    surge: 1
    failed_grace: 1
    relic: 3
    site_clock: 1
  sizes: [poi, small, small, small, small, small, standard, standard, standard, standard]
  events: {poi: 1, small: 3, standard: 5}
  spawn: [prowler, prowler, brute, brute, hazard, hazard, spirit, spirit, cache, stranger]
  prowler: {hp: 1, damage: 1}
  brute: {hp: 3, damage: 2}
  hazard_damage: 2
  spirit_damage: 1
  cache_heal: 1
  ambush_damage: 1
  garden_heal: 2
  garden_discord: [3, 5]
  relics: {nearest: 3, farthest: 4, apart: 4}
  rating: {hard_below: 40, easy_above: 70, simulated_seeker: sensible@1}

dealing:
  splits:
    3: [1, 1, 1]
    4: [2, 1, 1]
    5: [2, 2, 1]
    6: [3, 2, 1]
  location_die: [feature, feature, danger, danger, opportunity, opportunity]
  path_die: [hidden, hidden, normal, normal, blocked, blocked]
  clock_turns: [4, 8, 12]
  home_plot_one_in: 4
  scenes_per_character: 2
  echoes: 4
