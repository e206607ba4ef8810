# The rules of both games. Numbers come from the theme's rules, so write none here.
# A section has a heading, then any of: paragraphs, and steps (in_order, if they are numbered).
play:
  goal:
    heading: The goal
    paragraphs:
      goal: >-
        Bring the {{ relics }} relics to the {{ garden }}. You lose at 0 HP, or on entering an
        unmapped Segment with none of your {{ rules.candles }} candles left. Win or lose, read
        that ending. You need a pencil and a ten-sided die (d10).
      moving: >-
        Each square of the fog map is a Segment, and its number is the entry to read when you get
        there. Start at {{ centre }}, and read its entry. Each turn, move one step up, down, left or
        right. All other Segments begin unmapped.
  seekers:
    heading: Seekers and tests
    paragraphs:
      choose: >-
        Choose a Seeker; the book is rated for the {{ seeker.name }}. PV is Pathfinding and SP is
        Spirit. Your starting HP is your Hard Cap: you never heal above it.
      tests: >-
        To test, roll d10 + stat and exceed the target: a tie fails. A rolled 1 always fails and a 10 always
        succeeds. Spend a Charm to turn any failed test into a success. You start with none.
  discord:
    heading: Discord
    paragraphs:
      track: >-
        Discord starts at {{ discord.start }} and runs from {{ discord.lowest }} to
        {{ discord.highest }}. A rise past {{ discord.highest }} stops
        there{% if discord.overflow_damage %} and costs {{ discord.overflow_damage }} HP{% endif %}.
        It gives a Modifier, and Threat is {{ rules.threat }} + Modifier.
  entering:
    heading: Entering an unmapped Segment
    in_order:
      discord:
        term: Discord
        text: >-
          Burn a candle. Move Discord as the entry says, then work out Threat, which holds
          until you leave, whatever Discord does.
      biome:
        term: Biome
        text: Its Truth always applies here. The numbers printed for Scout and events include it.
      scout:
        term: Scout
        text: >-
          Read the entry as far as “Scout?”. You may test PV against {{ rules.scout_target }}, then read the size. If
          you succeeded you may shrink it, before you see the events: Standard to Small, or Small to
          Point of Interest. Keep only the first {{ rules.events.small }} events if it is now Small,
          or {{ rules.events.poi }} if a Point of Interest.
      events:
        term: Events
        text: Look over their labels, then resolve them in order. You cannot leave sooner.
      relic:
        term: Relic
        text: "If one lies here, take it: Discord +{{ discord.relic }}."
      bearings:
        term: Bearings
        text: >-
          Unless you shrank the Segment, read them: the steps from here to where each relic first
          lay. Each lay {% if rules.relics.nearest < rules.relics.farthest %}{{ rules.relics.nearest }}
          to {% endif %}{{ rules.relics.farthest }} steps from {{ centre }}, and at least
          {{ rules.relics.apart }} from the others.
      map:
        term: Map it
        text: Mark its square, with its final size.
  events:
    heading: Events
    steps:
      enemy:
        term: Prowler or Brute
        text: >-
          Each round, Fight or Flee. Test Fight against Threat to take {{ rules.strike_damage }} HP from it, or
          PV against {{ rules.flee_target }} to get away and Shift. If you fail either, lose the HP
          that the enemy deals.
      surge:
        term: Surge
        text: >-
          When an enemy drops to 0 HP, either heal {{ rules.surge_heal }} or lower Discord by
          {{ discord.surge }}.
      test:
        term: Hazard or Spirit
        text: Test PV or SP, as labelled, against Threat. If you fail, lose the HP shown and Shift.
      shift:
        term: Flee-Shift
        text: >-
          To Shift, stay where you are and raise Discord by {{ discord.flee_shift }}, even on the
          last event. This event is over. Replace each one still to come with a d10 roll on the
          Biome’s table.
      cache: {term: Cache, text: Heal as shown.}
      stranger:
        term: Stranger
        text: >-
          You may pay {{ rules.charm_price }} HP, never your last, for one Charm. Carry
          {{ rules.charm_limit }} at most.
  backtracking:
    heading: Backtracking
    paragraphs:
      unmapping: >-
        Entering a mapped Segment burns no candle and brings no events. A Small or Standard one
        becomes unmapped: erase its mark. A Point of Interest stays mapped. In either case, test
        Grace.
    steps:
      grace:
        term: Grace
        text: >-
          Test SP against Discord itself. If you succeed, move on. If not, Discord rises by
          {{ discord.failed_grace }} and you are Ambushed.
      ambush:
        term: Ambush
        text: >-
          Lose {{ rules.ambush_damage }} HP, work out Threat afresh, and face the Biome’s Prowler
          (usually {{ rules.prowler.hp }} HP, dealing {{ rules.prowler.damage }}). Its Truth,
          Flee-Shift and Surge all apply. Then move on.
  returns:
    heading: Returning
    paragraphs:
      live: >-
        A Segment that has become unmapped keeps its Biome, description and Bearings. Enter it as above,
        but roll a d10 for Discord and, after Scout, another for size. Then roll its events on the
        Biome’s table: {{ rules.events.poi }} for a Point of Interest, {{ rules.events.small }} if
        Small, {{ rules.events.standard }} if Standard.
  garden:
    heading: "The {{ garden }}"
    paragraphs:
      haven: >-
        It is always mapped, with no events and no Grace, and its Bearings are free. Deliver the
        relics that you carry, and heal {{ rules.garden_heal }} for each. A delivery drops Discord to
        {{ rules.garden_discord[0] }} if one relic is now home, or to {{ rules.garden_discord[1] }} if
        two are, unless it is lower already. The third relic wins.
  sites:
    heading: Sites
    paragraphs:
      detour: >-
        A site is an optional detour, taken once, after its Segment’s events. Entering takes a
        candle, so you must have one. Meet each Danger once, as that Segment’s Hazard with no Shift. The first Opportunity
        gives a Charm. If the site’s clock runs out, Discord rises by {{ discord.site_clock }}.

summary:
  heading: Your turn
  paragraphs:
    tests: >-
      A test is d10 + stat, over the target. Threat is {{ rules.threat }} + Modifier, fixed on
      entering. A Charm turns a failure into a success.
  steps:
    unmapped:
      term: Unmapped
      text: >-
        Burn a candle. Move Discord. Scout (PV against {{ rules.scout_target }}) to shrink. Resolve
        events. Take any relic (Discord +{{ discord.relic }}). Read Bearings, unless you shrank it.
    enemy:
      term: Enemy
      text: >-
        Fight against Threat, or Flee (PV against {{ rules.flee_target }}) and Shift. Failing costs
        its damage. Win to Surge: heal {{ rules.surge_heal }}, or Discord −{{ discord.surge }}.
    shift:
      term: Shift
      text: "Discord +{{ discord.flee_shift }}. Reroll the remaining events."
    mapped:
      term: Mapped
      text: >-
        Unmap it, unless a Point of Interest. Grace (SP against Discord), or Discord
        +{{ discord.failed_grace }}, −{{ rules.ambush_damage }} HP and a Prowler.
    garden:
      term: "{{ garden }}"
      text: >-
        Heal {{ rules.garden_heal }} for each relic delivered. Discord drops to
        {{ rules.garden_discord[0] }} with the first, {{ rules.garden_discord[1] }} with the second.

site:
  heading: Exploring
  steps:
    paths: {term: Paths, text: "Follow them. Enter and leave only by a ringed entrance."}
    barriers:
      term: Barriers
      text: Search to find a Hidden path. A Blocked one yields to its key, or to force.
    turns: {term: Turns, text: "Entering, leaving, moving, searching and forcing take one each."}
    clock:
      term: Clock
      text: Read each step on its turn. Every second turn, roll the wandering d6; unlisted faces bring nothing.

table:
  seekers: {name: Seeker, fight: Fight, pathfinding: PV, spirit: SP, hp: HP}
  modifier: {by: Discord, gives: Modifier}
  shift: {by: d10, gives: Discord}
  size: {by: d10, gives: Size}

# An event's label. Here `rules` already holds the numbers that the Biome's Truth replaces.
event:
  enemy: >-
    {{ enemy.hp }} HP, deals {{ enemy.damage }}
    {%- if truth.fight %}; Fight {{ truth.fight | signed }}{% endif %}
    {%- if truth.flee %}; Flee {{ truth.flee | signed }}{% endif %}
  prowler: "{{ say('rules.event.enemy', enemy=rules.prowler, truth=truth) }}"
  brute: "{{ say('rules.event.enemy', enemy=rules.brute, truth=truth) }}"
  failure: "{% if damage %}−{{ damage }} HP and {% endif %}Shift"
  hazard: "PV or {{ say('rules.event.failure', damage=rules.hazard_damage) }}"
  spirit: >-
    SP{% if truth.spirit %} {{ truth.spirit | signed }},{% endif %}
    or {{ say('rules.event.failure', damage=rules.spirit_damage) }}
  cache: "heal {{ rules.cache_heal }}"
  stranger: "{% if rules.charm_price %}a Charm for {{ rules.charm_price }} HP{% else %}a free Charm{% endif %}"

truth:
  all: "{{ effects | join(', ') or 'no effect' }}"
  fight: "Fight {{ value | signed }}"
  flee: "Flee {{ value | signed }}"
  scout: "Scout {{ value | signed }}"
  spirit: "SP {{ value | signed }} in Spirit events"
  grace: "Grace {{ value | signed }}"
  rest_heal: "heal {{ value }} after the last event"
  cache_heal: "Caches heal {{ value }}"
  hazard_damage: "Hazards deal {{ value }}"
  prowler_hp: "Prowlers have {{ value }} HP"

discord_shift: "Discord {{ shift | signed if shift else 'holds' }} (die {{ die }})"
scout_prompt: >-
  Scout? (PV{% if truth.scout %} {{ truth.scout | signed }}{% endif %}
  against {{ rules.scout_target }})
relic_label: "Take the {{ name }}: Discord +{{ rules.discord.relic }}"

# A relic's power or burden, or an errand's gain.
effect:
  fight: "Fight {{ value | signed }}"
  pathfinding: "PV {{ value | signed }}"
  spirit: "SP {{ value | signed }}"
  flee: "Flee {{ value | signed }}"
  scout: "Scout {{ value | signed }}"
  grace: "Grace {{ value | signed }}"
  discord: "Discord {{ value | signed }} on entering each unmapped Segment"
  heal: "heal {{ value }} after each later unmapped Segment’s events"
  hp: "HP and Hard Cap {{ value | signed }}"

# What a Spirit asks and gives. `terms` is the theme's `rules.bargains`.
bargain: "pay {{ say('rules.price.' ~ event.price, terms=terms) }} for {{ say('rules.boon.' ~ event.boon, terms=terms) }}"
price:
  hp: "{{ terms.hp }} HP"
  charm: a Charm
  candle: "{{ 'a candle' if terms.candles == 1 else terms.candles ~ ' candles' }}"
boon:
  calm: "Discord −{{ terms.calm }}"
  scout: a sure Scout
  hint: a hint
