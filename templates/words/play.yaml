# The words of play.html. The rules' own wording is in rules.yaml.
# `page` is printed once, by play/page.html.
page:
  view: {play: Play, map: Map, seeker: Seeker, journal: Journal, rules: Rules}
  counter:
    hp: "{{ say('zine.tracks.hp') }}"
    discord: "{{ say('game.discord') }}"
    threat: Threat
    candles: "{{ say('zine.tracks.candles') }}"
    charms: "{{ say('zine.tracks.charms') }}"
    relics: Home
  goal: >-
    Bring the {{ relics }} relics to the {{ garden }} before your HP or your {{ rules.candles }}
    candles run out. Bearings tell you how many steps away each one lies. The page keeps the rules,
    and remembers your game.
  choose: Choose a Seeker
  about_stats: PV is Pathfinding, for Hazards, Scouting and Fleeing. SP is Spirit, for Spirits and Grace.
  stats: >-
    {% for stat in ('fight', 'pathfinding', 'spirit', 'hp') -%}
    {{ say('rules.table.seekers.' ~ stat) }} {{ seeker[stat] }}{{ ', ' if not loop.last }}
    {%- endfor %}
  own_dice: I will roll my own dice
  begin: Begin
  abandon: Give up this game
  restart: Erase it, and start again
  no_script: This book needs JavaScript. If this is a preview, open the file in a browser.
  about_rules: >-
    These are the rules of the printed book. Here the page finds each entry and keeps count for you.
    A percentage is the chance that the test succeeds without spending a Charm.
  keys: >-
    At a question, a digit presses that button, and an arrow key takes that step. On the map, arrow
    keys move between squares.
  pencil: Pick a relic, then tap a square to mark it, again to rule it out.
  legend: >-
    A square’s numbers are its Bearings, in this order: the steps to where each relic first lay,
    with no diagonals. Each lay
    {% if rules.relics.nearest < rules.relics.farthest %}{{ rules.relics.nearest }} to {% endif -%}
    {{ rules.relics.farthest }} steps from {{ centre }}, and at least {{ rules.relics.apart }} from
    the others. A dashed square is unmapped, and a rounded one is a Point of Interest, which stays
    mapped. A letter is where a relic lay, {{ '! an errand, ' if rules.errands }}and § a site.
  font_licence: The typeface’s licence

# The script shows these. Jinja is run as the book is made, with `rules`; a {name} in single braces
# is filled in during play.
script:
  odds: "{odds}%"
  bearings: "{{ say('game.bearings') }}"
  bearing: "{name} {steps}"
  size:
    poi: "{{ say('game.size.poi') }}"
    small: "{{ say('game.size.small') }}"
    standard: "{{ say('game.size.standard') }}"
  location:
    feature: "{{ say('game.location.feature') }}"
    danger: "{{ say('game.location.danger') }}"
    opportunity: "{{ say('game.location.opportunity') }}"
  path:
    normal: "{{ say('game.path.normal') }}"
    blocked: "{{ say('game.path.blocked') }}"
    hidden: "{{ say('game.path.hidden') }}"
  stat:
    fight: "{{ say('rules.table.seekers.fight') }}"
    pathfinding: "{{ say('rules.table.seekers.pathfinding') }}"
    spirit: "{{ say('rules.table.seekers.spirit') }}"
  test:
    scout: "{{ say('playtest.test.scout') }}"
    fight: "{{ say('playtest.test.fight') }}"
    flee: "{{ say('playtest.test.flee') }}"
    hazard: "{{ say('playtest.test.hazard') }}"
    spirit: "{{ say('playtest.test.spirit') }}"
    grace: "{{ say('playtest.test.grace') }}"
  charm: {plain: a Charm, of_kind: "a Charm of {kind}"}
  trait:
    power: "Power: {effect}. {text}"
    burden: "Burden: {effect}. {text}"
  price:
    hp: "{{ say('rules.price.hp', terms=rules.bargains) if rules.bargains }}"
    candle: "{{ say('rules.price.candle', terms=rules.bargains) if rules.bargains }}"
    charm: "{{ say('rules.price.charm') }}"
  boon:
    calm: "{{ say('rules.boon.calm', terms=rules.bargains) if rules.bargains }}"
    scout: "{{ say('rules.boon.scout') }}"
    hint: "{{ say('rules.boon.hint') }}"
  boon_detail:
    calm: Discord stands at {discord}.
    scout: It shrinks a later Segment, and you keep its Bearings.
    hint: You learn the row or the column of one relic that you have not found.
  hint:
    row: The {name} lies in row {line}.
    column: The {name} lies in column {line}.
  failure:
    fatal: −{damage} HP, and the game is lost
    ambush: "an Ambush: Discord +{{ rules.discord.failed_grace }}, −{damage} HP and a Prowler"
    shift: −{damage} HP and a Shift
    hurt: −{damage} HP
    nothing: nothing gained

  told:
    biome: "{name}. {truth}: {effect}."
    safe: "{{ say('zine.entries.garden') }}."
    return: It has changed since you were here.
    check: Burn a candle. Discord {shift}.
    check_carrying: Burn a candle. Discord {shift}, and {carried} for what you bear.
    threat: Threat is {threat}.
    size: "Size: {size}."
    shrink: You shrink it to {size}, and give up its Bearings.
    sure_scout: Your sure Scout shrinks it to {size}.
    calls: A Charm of {kind} would give {{ rules.charms.bonus | signed if rules.charms }} here.
    helped: Your Charm of {kind} gives {{ rules.charms.bonus | signed if rules.charms }} here.
    offers: The Charm is one of {kind}.
    bargain: It asks {price}, and offers {boon}.
    agree: You agree, and pay {price}.
    boon_scout: You have a sure Scout.
    test: "{test}: {die} {bonus} = {total}, against {target}."
    natural: "{test}: a natural {die}."
    passed: Success.
    failed: Failure.
    strike: It has {left} HP left.
    beaten: It is beaten.
    hurt: Lose {amount} HP, leaving {hp}.
    heal: Heal {amount}, to {hp} HP.
    no_heal: Nothing is healed.
    discord:
      rises: Discord rises to {discord}.
      falls: Discord falls to {discord}.
      stays: Discord stays at {discord}.
    overflow: It overflows.
    shift: "Shift: the events still to come are rolled again."
    last_shift: Shift.
    charm: You spend {charm}, and succeed instead.
    gain: You gain {charm}.
    drop: You drop {charm}.
    decline: You take no Charm.
    no_room: You can carry no more Charms.
    too_weak: You have too few HP to pay.
    rest: "{text}."
    relic: You take the {name}
    deliver: The {name} comes home
    stays_mapped: You backtrack. It stays mapped.
    unmaps: You backtrack, and it becomes unmapped.
    ambush: Ambush
    ambusher: "{term}: {text}. Threat is {threat}."
    errand: "An errand for {who}"
    errand_goal: If you like, visit {goal}, to gain {reward}.
    errand_done: "Done for {who}"
    reward: You gain {reward}.
    door: "A site: {title}"
    pass_by: You leave the site for now.
    site: Burn a candle, and go in. You are “the party” here, and only the buttons have rules.
    lever: You have the lever that you need.
    found: You find a Hidden path.
    nothing_found: You search, and find nothing.
    forced: You force the way open.
    site_left: You leave the site.
    site_late: The clock runs out, and you must leave the site.
    showdown: "{{ say('adventure.showdown') }}"
    dilemma: "{{ say('adventure.beat.dilemma') }}"
    site_won: The deed is done
    prize: "You win {{ say('gamebook.site.prize', rules=rules) if rules.solo }}."

  ask:
    step:
      prompt: Where next?
      up: Up to {to}
      left: Left to {to}
      right: Right to {to}
      down: Down to {to}
      garden: Safe ground
      mapped: Grace, or an Ambush
      unknown: "Unknown: one candle"
      again: "Unmapped: one candle"
      dark: "No candle: you would lose"
      site: Enter the site
      detour: >-
        Burns a candle. Its first Opportunity gives a Charm. Each Danger is a Hazard, and if its
        clock runs out, Discord +{{ rules.discord.site_clock }}.
    dilemma: {prompt: "You have won. What do you do? No rule depends on it.", made: I have decided}
    pause:
      prompt: "To come: {events}"
      first: Face the first event
      next: Next event
    roll:
      prompt: You must test.
      label: Test {test}
      detail: "If you fail: {failure}."
    die:
      test: "Roll a d10 for {test}. You need {lowest} or more ({odds}%)."
      discord: Roll a d10 for Discord.
      size: Roll a d10 for the size.
      event: Roll a d10 for event {number} of {count}.
      wandering: Roll a d6 for what wanders by.
    scouts:
      prompt: Scout ahead?
      "yes": Scout
      yes_detail: If you succeed, you may shrink the Segment once you know its size.
      "no": Walk in
    shrinks:
      prompt: Shrink it?
      "yes": Shrink to {smaller}
      yes_detail: "Events: {fewer}. You give up its Bearings."
      "no": Leave it {size}
      no_detail: "Events: {events}. You read its Bearings."
    uses_sure_scout:
      prompt: Use a sure Scout?
      "yes": Shrink to {smaller}
      yes_detail: "Events: {fewer}, not {events}. You keep its Bearings."
      "no": Save it
    flees:
      prompt: Fight or Flee?
      "no": Fight
      no_detail: A miss costs {damage} HP. Fighting to the end costs {cost} HP on average.
      "yes": Flee
      yes_detail: >-
        Failing costs {damage} HP. Escaping is a Shift: Discord +{{ rules.discord.flee_shift }}, and
        any events to come are rolled again.
    surge_heals:
      prompt: Surge.
      "yes": Heal {{ rules.surge_heal }}
      yes_detail: You have {hp} of {cap} HP.
      "no": Discord −{{ rules.discord.surge }}
      no_detail: It stands at {discord}.
    spends_charm:
      prompt: Spend a Charm?
      "yes": Spend one, and succeed
      yes_detail: You hold {count}.
      "no": Accept the failure
      no_detail: That means {failure}.
    buys_charm:
      prompt: Trade?
      "yes": Take {charm}
      yes_detail: >-
        It costs {{ rules.charm_price }} HP, and turns one failed test into a success. You can carry
        {{ rules.charm_limit }}.
      "no": Decline
    agrees:
      prompt: How do you answer?
      "yes": Agree
      yes_detail: Pay {price}, for {boon}. {detail}
      "no": Refuse
      no_detail: "Test SP. If you fail: {failure}."
    gives_up:
      spend: Which Charm do you spend?
      pay: Which Charm do you pay?
      drop: You have one Charm too many. Which do you drop?
    asks:
      prompt: What do you ask?
      row: "{name}: row"
      column: "{name}: column"
    picks: Which Charm do you take?
    enters:
      prompt: Go in?
      "yes": Enter the site
      detail: >-
        {% if rules.solo %}Burns a candle. In {turns} turns, reach a lever and then do the deed:
        {deed} ({test}, {odds}% a try). It pays {{ say('gamebook.site.prize', rules=rules) }}.{% endif %}
      "no": Pass it by

  site:
    turns: "Turns left on the clock: {turns}."
    find_lever: "Reach a lever. Turns left: {turns}."
    do_deed: "Now do the deed. Turns left: {turns}."
    go: Go to {label}
    go_back: Back to {label} {name}
    force: Force the way to {label}
    search: Search here
    leave: Leave the site
    give_up: You cannot come back.
    forfeit: "Left undone: {{ say('gamebook.site.forfeit', rules=rules) if rules.solo }}."
    fatal_forfeit: "Left undone: −{{ rules.solo.stake if rules.solo }} HP, and the game is lost."
    blocked: "Blocked: test {test}, or lose the turn."
    hidden: "Hidden: test {test}, or lose the turn."
    danger: >-
      {% if rules.solo %}A Danger waits: PV ({odds}%), or −{{ rules.solo.damage }} HP and Discord
      +{{ rules.solo.danger_discord }}.{% endif %}
    lever_there: A lever is there.
    deed_there: The deed is done there.
    deed: "Test {test}. Failing costs {{ rules.solo.damage if rules.solo }} HP and the turn."
    goals: "Lever: {levers}. Deed: {deep}."
    map: "Map of {title}: {parts}."
    legend: >-
      A triangle is a Danger, and a ring an entrance. A crossed path is Blocked, and a dotted one
      Hidden.
    rumours: "{{ say('game.rumours') }}"
    clock: "{{ say('game.clock') }}"

  map:
    look: Look
    here: You are here.
    unknown: Unknown.
    mapped: "Mapped: {size}."
    unmapped: Unmapped.
    relic: The {name} lay here.
    site: "A site opens here: {title}."
    site_tried: You have been inside {title}.
    errand: The errand for {who} leads here.
    maybe: "Your mark: perhaps the {name}."
    "no": "Your mark: not the {name}."
    go: Go to {to}
    note: Note on {at}
    from: From

  seeker:
    held: "You carry: {things}"
    sure_scouts: "sure Scout ×{sureScouts}"
    charms: "{{ say('zine.tracks.charms') }}"
    relics: "{{ say('zine.relics') }}"
    errands: Errands
    sought: "{name} (not found)."
    carried: "{name} (carried)."
    home: "{name} (home)."
    asked: "{ask} Go to {goal}, to gain {reward}."
    done: "Done for {who}: {reward}."

  end:
    won: You win
    lost: You lose
    prompt: The game is over.
    again: Play again
    lift: Lift the fog
    lift_detail: Shows every Biome and where each relic lay, which spoils another try.
    to:
      prowler: To {{ say('playtest.lost_to.prowler') }}.
      brute: To {{ say('playtest.lost_to.brute') }}.
      hazard: To {{ say('playtest.lost_to.hazard') }}.
      spirit: To {{ say('playtest.lost_to.spirit') }}.
      ambush: To {{ say('playtest.lost_to.ambush') }}.
      discord: To {{ say('playtest.lost_to.discord') }}.
      candles: To {{ say('playtest.lost_to.candles') }}.
      site: To the dangers of a site.

  notice:
    unsaved: This browser will not let the page save. The game will be lost if you close it.
    damaged: The saved game could not be read, so this is a new one.
    partial: Only part of the saved game fits these rules. It goes on from there.
