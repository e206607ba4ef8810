# Words of a second-edition labyrinth. Numbers come from the theme's rules, so write none here.
# A section is laid out as in rules.yaml. Any part of one that comes out empty is left out.
# † marks a house rule. `look_up` is true in print, where finds and Bearings are in the notes.
play:
  goal:
    heading: The goal †
    paragraphs:
      goal: >-
        Bring the {{ relics }} relics to the {{ garden }}. {{ say('gamebook.spacing', rules=rules, centre=centre) }}
        You lose at 0 HP, or on entering an unmapped Segment with none of your {{ rules.candles }}
        candles left. You need a pencil and one ten-sided die (d10), on which 0 is 10.
      moving: >-
        Each square of the fog map is a Segment, and its number is the entry to read when you get
        there. Start at {{ centre }}, and read its entry. Each turn, move one step up, down, left or
        right: no wall stops you. All other Segments begin unmapped.
      house: >-
        Play all these rules. † marks Delvepress’s own; the rest retell In the Shadow of Stars.
  seekers:
    heading: Seekers and tests †
    paragraphs:
      choose: >-
        Choose a Seeker; the book is rated for the {{ seeker.name }}. PV is Pathfinding and SP is
        Spirit. Your Hard Cap starts at your HP, and you never heal above it.
      tests: >-
        To test, roll d10 + stat and exceed the target: a tie fails. A rolled 1 always fails and a
        10 always succeeds.
  discord:
    heading: Discord †
    paragraphs:
      track: >-
        Discord starts at {{ discord.start }} and runs from {{ discord.lowest }} to
        {{ discord.highest }}. A rise past {{ discord.highest }} stops
        there{% if discord.overflow_damage %} and costs {{ discord.overflow_damage }} HP, however
        far past it would go{% endif %}. It gives a Modifier, and Threat is {{ rules.threat }} + Modifier.
  entering:
    heading: Entering an unmapped Segment
    in_order:
      discord:
        term: Discord
        text: >-
          Burn a candle †. Move Discord as the entry says, then work out Threat, which holds until
          you leave, whatever Discord does.
      biome:
        term: Biome
        text: >-
          The rule after its name is its Truth, which always applies here. Labels repeat it where it
          matters; count it once.
      scout:
        term: Scout
        text: >-
          Read to the end of the grey bar, and no further yet. Unless it says Point of Interest,
          test PV against {{ rules.scout_target }}; failing costs nothing. If you succeed you may
          shrink the Segment, and give up its Bearings †. Standard becomes Small, with only its first
          {{ rules.events.small }} events. Small becomes a Point of Interest, with {{ rules.events.poi }}.
      events:
        term: Events
        text: Now look over those that remain, and resolve them all, in order.
      bearings:
        term: "{{ 'Note' if look_up else 'Finds' }} †"
        text: >-
          {% if look_up %}Look up the entry’s note, and read any passage that it names. That is how
          you find relics{{ ' and errands' if rules.errands }}. Unless you shrank the Segment, the
          note also gives{% else %}Take any relic{{ ' or errand' if rules.errands }} that is here.
          Unless you shrank the Segment, read{% endif %} Bearings: the steps, never diagonal, from
          here to where each relic first lay.
      map:
        term: Map it
        text: Mark its square with its final size, and any Bearings.
  events:
    heading: Events
    steps:
      enemy:
        term: Prowler or Brute †
        text: >-
          Each round, Fight or Flee. Test Fight against Threat to take {{ rules.strike_damage }} HP
          from it, or PV against {{ rules.flee_target }} to get away and Shift. If you fail either,
          lose the HP that the enemy deals.
      surge:
        term: Surge
        text: >-
          When an enemy drops to 0 HP, either heal {{ rules.surge_heal }} or lower Discord by
          {{ discord.surge }}.
      test:
        term: Hazard or Spirit †
        text: Test PV or SP, as labelled, against Threat. If you fail, lose the HP shown and Shift.
      shift:
        term: Shift (or Flee-Shift)
        text: >-
          Stay where you are and raise Discord by {{ discord.flee_shift }}, even on the
          last event. This event is over. Replace each one still to come with a d10 roll on the
          Biome’s table.
      cache: {term: Cache †, text: Heal as shown.}
      stranger:
        term: Stranger †
        text: "You may pay {{ rules.charm_price }} HP, never your last, for the Charm on offer."
  charms:
    heading: Charms †
    paragraphs:
      spending: >-
        Spend any Charm to turn a failed test, even a rolled 1, into a success. You start with none,
        and can carry
        {{ rules.charm_limit }}{{ '. If you gain another, drop one of your choice' if rules.charms }}.
      kinds: >-
        {% if rules.charms %}Each has a kind: {% for kind in rules.charms.kinds.values() %}
        {{- kind }}{{ '.' if loop.last else ' or ' if loop.revindex == 2 else ', ' }}{% endfor %}
        Many events call for one, in their label and by a bold word. While you hold that kind, add
        {{ rules.charms.bonus }} to every test in the event, Flee included. You keep the Charm, and
        a second of its kind adds nothing.{% endif %}
  bargains:
    heading: "{{ 'A Spirit’s bargain †' if rules.bargains }}"
    paragraphs:
      choice: >-
        You may agree to a Spirit, before you roll, if you can pay its price without giving your
        last HP. There is then no test and no Shift. Take its boon: lower Discord, or one of these.
    steps:
      scout:
        term: A sure Scout
        text: >-
          Keep it until you want it. Spend it once you know a Segment’s size, whether or not you
          passed Scout, to shrink it by one size and still read its Bearings. No Segment shrinks twice.
      hint:
        term: A hint
        text: >-
          Choose a relic that you have not found, and learn its row or its column{% if look_up %}.
          The page of relics, before these rules, says where to look{% endif %}.
  relics:
    heading: Relics †
    paragraphs:
      taking: >-
        You must take a relic that you find, and Discord rises by {{ discord.relic }}.
        {%- if rules.carrying %} It has a power and a burden for as long as you carry it, and you can
        carry all {{ relics }}. Going home calms Discord, but ends the power; going on saves
        backtracking, but burns more candles.{% endif %}
      adding: >-
        {% if rules.carrying or rules.errands %}Bonuses add together. One to PV also counts for Scout
        and Flee, and one to SP for Grace.{% endif %}
  errands:
    heading: "{{ 'Errands †' if rules.errands }}"
    paragraphs:
      errand: >-
        Someone met near {{ centre }} may name a Segment. You need never go. If you do, the errand is
        done at the end of any turn there, even a backtrack. Its gain lasts for the whole game.
  backtracking:
    heading: Backtracking
    paragraphs:
      unmapping: >-
        Entering a mapped Segment burns no candle and brings no events. A Small or Standard one
        becomes unmapped: erase its size. A Point of Interest stays mapped. Either way, test Grace.
    steps:
      grace:
        term: Grace
        text: >-
          Test SP against Discord itself. If you succeed, move on. If not, Discord rises by
          {{ discord.failed_grace }} and you are Ambushed.
      ambush:
        term: Ambush †
        text: >-
          Lose {{ rules.ambush_damage }} HP, work out Threat afresh, and face a Prowler (usually
          {{ rules.prowler.hp }} HP, dealing {{ rules.prowler.damage }}){{ ' that calls for no Charm' if rules.charms }}.
          The Biome’s Truth, Shift and Surge all apply. Then move on.
  returns:
    heading: Returning
    paragraphs:
      live: >-
        A Segment that has become unmapped keeps its Biome and its {{ 'notes' if look_up else 'Bearings' }}.
        Enter it as any other, but roll a d10 for Discord and, after Scout, another for size. Then roll its
        events on the Biome’s table: {{ rules.events.poi }} for a Point of Interest,
        {{ rules.events.small }} if Small, {{ rules.events.standard }} if Standard.
  garden:
    heading: "The {{ garden }} †"
    paragraphs:
      haven: >-
        It is always mapped, with no events and no Grace. On entering it you must deliver every relic
        that you carry, and heal {{ rules.garden_heal }} for each. Then Discord drops to
        {{ rules.garden_discord[0] }} if one relic in all is home, or to {{ rules.garden_discord[1] }} if
        two are, unless it is lower already. The third relic wins.
  sites:
    heading: Sites †
    paragraphs:
      entering: >-
        {% if rules.solo %}An entry says if a site opens there; you need find none. At the end of any turn
        there you may read the site, and then burn a candle to enter. You can enter each site once.
        Work out Threat afresh; it holds inside.
        {{ 'Truths and the kinds of Charm do' if rules.charms else 'Truths do' }} not apply inside.
        You start at location 1, with {{ rules.solo.turns }} turns, or more if the site says so.
        {%- else %}{{ say('rules.play.sites.paragraphs.detour', discord=discord) }}{% endif %}
    steps:
      paths:
        term: Paths
        text: >-
          {% if rules.solo %}Following one takes a turn. The first time, a Blocked path needs Fight
          against Threat, and a Hidden one PV. Failing only wastes the turn.{% endif %}
      dangers:
        term: Dangers
        text: >-
          {% if rules.solo %}The first time you are at each, test PV against Threat, or lose
          {{ rules.solo.damage }} HP and raise Discord by {{ rules.solo.danger_discord }}.{% endif %}
      deed:
        term: The deed
        text: >-
          {% if rules.solo %}First reach a lever; any one will do. Then, at the deed’s location, spend
          a turn on its test against Threat {{ rules.solo.harder | signed }}. Failing costs
          {{ rules.solo.damage }} HP, and you may try again.{% endif %}
      end:
        term: The end
        text: >-
          {% if rules.solo %}Do the deed, and you are outside with {{ say('gamebook.site.prize', rules=rules) }}.
          If your turns run out, or you leave, as you may from anywhere:
          {{ say('gamebook.site.forfeit', rules=rules) }}.{% endif %}

summary:
  heading: Your turn
  paragraphs:
    tests: >-
      A test is d10 + stat, over the target; 1 fails and 10 succeeds. Threat is {{ rules.threat }} +
      Modifier, fixed on entering.{% if discord.overflow_damage %} Discord past
      {{ discord.highest }} costs {{ discord.overflow_damage }} HP.{% endif %}
  steps:
    unmapped:
      term: Unmapped
      text: >-
        Burn a candle. Move Discord. Scout (PV against {{ rules.scout_target }}) to shrink, and give
        up Bearings. Resolve events. {{ 'Read the note' if look_up else 'Read Bearings' }}. A relic is
        Discord +{{ discord.relic }}.
    enemy:
      term: Enemy
      text: >-
        Fight against Threat, or Flee (PV against {{ rules.flee_target }}) and Shift. Failing costs
        its damage. Win to Surge: heal {{ rules.surge_heal }}, or Discord −{{ discord.surge }}.
    shift:
      term: Shift
      text: "Discord +{{ discord.flee_shift }}. Reroll the remaining events."
    charms:
      term: Charms
      text: >-
        Spend one to pass a failed test.{% if rules.charms %} Holding the kind called for gives
        {{ rules.charms.bonus | signed }}.{% endif %}
    bargains:
      term: Spirit
      text: >-
        {% if rules.bargains %}Test, or agree and pay. A sure Scout shrinks and keeps Bearings. A hint
        is one relic’s row or column.{% endif %}
    mapped:
      term: Mapped
      text: >-
        Unmap it, unless a Point of Interest. Grace (SP against Discord), or Discord
        +{{ discord.failed_grace }}, −{{ rules.ambush_damage }} HP and a Prowler at the new Threat.
    returns:
      term: Unmapped again
      text: >-
        Roll Discord, size, and {{ rules.events.poi }}, {{ rules.events.small }} or
        {{ rules.events.standard }} events.
    garden:
      term: "{{ garden }}"
      text: >-
        Deliver all, and heal {{ rules.garden_heal }} for each. Discord drops to
        {{ rules.garden_discord[0] }} if one in all is home, {{ rules.garden_discord[1] }} if two.
    sites:
      term: Site
      text: >-
        {% if rules.solo %}Burn a candle, reach a lever, then do the deed in time.
        Its own pages have the rest.{% endif %}
    relics:
      term: Relics
      text: "{{ say('gamebook.spacing', rules=rules, centre=centre) }}"

advice:
  heading: Advice
  steps:
    bearings:
      term: Bearings
      text: >-
        Each step takes you one nearer to a relic, or one farther. If a step north lowers its
        Bearing, it lies north of where you were. Where a Bearing stops falling, you have passed its row or
        column. Shrink freely once you know where you are going.
    discord:
      term: Discord
      text: >-
        It is cheap to lower while you are healthy, and dear on the way home, when each Grace is
        tested against it.
    charms:
      term: Charms
      text: A failed Grace costs more than most wounds. Keep a Charm for one.
    carrying:
      term: Going on
      text: >-
        {% if rules.carrying %}Carry a relic on when its power is strong, the next is near, and you have
        candles for a new way home.{% endif %}
    sites:
      term: Sites
      text: "{% if rules.solo %}A site is a wager. Count the turns and Dangers first, and go in while Threat is low, or with Charms.{% endif %}"

spacing: >-
  Each lies {% if rules.relics.nearest < rules.relics.farthest %}{{ rules.relics.nearest }} to {% endif -%}
  {{ rules.relics.farthest }} steps from {{ centre }}, and at least {{ rules.relics.apart }} from the others.
threat: Threat
event:
  call: "{{ kind }} {{ rules.charms.bonus | signed }}"
  stranger: "a Charm of {{ kind }}{{ ' for ' ~ rules.charm_price ~ ' HP' if rules.charm_price else ', free' }}"
  bargain: "Or agree: {{ say('rules.bargain', event=event, terms=terms) }}."
entry:
  discord: "Discord {{ shift | signed if shift else 'holds' }}"
  note: "Note {{ number }}"
  shrunk: "or {{ number }} if you gave {{ 'them up' if named else 'up the Bearings' }}"
  bearings: "Its Bearings are {{ text }}."
  homecoming: "When you deliver a relic, read its passage:"
  notes: Every other entry ends with a note, on page
  goes_on: "Entry {{ entry }} goes on →"
  foot: Notes are on page
relic:
  power: Power
  burden: Burden
  homecoming: "On delivering it, read passage {{ letter }}."
  hints: "For its column, read hint {{ column }}; for its row, hint {{ row }}."
  take: "Take the {{ name }}: Discord +{{ rules.discord.relic }}."
  carry: "While you carry it: {{ effect }}."
errand:
  heading: "An errand for {{ who }}"
  ask: "If you like, visit {{ goal }}, to gain {{ gain }}."
  then: "When you end a turn there, read passage {{ letter }}."
  done: "If you are here for {{ who }}"
  gain: "For the rest of the game: {{ gain }}."
  ending: "If you did the errand for {{ who }}"
  won: "If you win, and did the errand for {{ who }}"
notes:
  heading: Notes and hints
  intro: >-
    Read only your line; some others are false. Its numbers are the Bearings of
    {% for relic in relics %}the {{ relic.name }}{{ '.' if loop.last else ' and ' if loop.revindex == 2 else ', ' }}{% endfor %}
    If it has a letter, and you have not read that passage, find it on page
  number: Note
  passage: Read
  hints: Hints
  none: ·
passages:
  heading: Passages
  intro: Read only the one that you were sent to.
biomes:
  intro: >-
    Roll a d10 on a Biome’s table after a Shift, and for every event of a return. A return first
    rolls Discord and size.
site:
  kicker: A site, for one Seeker
  prize: >-
    {{ rules.solo.candles }} candle{{ 's' if rules.solo.candles != 1 }}
    {{- ', Discord −' ~ rules.solo.calm if rules.solo.calm }}
    {{- ', ' ~ say('rules.effect.hp', value=rules.solo.stake) ~ ',' if rules.solo.stake }}
    and a Charm{{ ' of any kind' if rules.charms }}
  forfeit: >-
    {{ '−' ~ rules.solo.stake ~ ' HP and ' if rules.solo.stake }}Discord {{ rules.discord.site_clock | signed }}
  task: >-
    In {{ solo.turns }} turns, reach location {% for number in solo.levers %}{{ site.label(number) }}{{ ' or ' if not loop.last }}{% endfor %}
    for a lever, then do the deed at {{ site.label(solo.deep) }}:
    {{ say('rules.table.seekers.' ~ solo.deed.test) }} against Threat {{ rules.solo.harder | signed }}.
    It pays {{ say('gamebook.site.prize', rules=rules) }}. Left undone:
    {{ say('gamebook.site.forfeit', rules=rules) }}.
  entering: >-
    Entering at {{ site.label(1) }} burns a candle. Each path, and each try at the deed, takes a turn.
    A Blocked path needs Fight against Threat, and a Hidden one PV.
  turns: Turns
  alone: >-
    Outside this box, only bold text is a rule. The story calls you “the party”, and the deed’s one
    test settles any catch and all its rounds.
  danger: >-
    Danger, once: PV against Threat, or −{{ rules.solo.damage }} HP and Discord
    {{ rules.solo.danger_discord | signed }}.
  lever: Lever
  exit: "{{ to }}{{ {'blocked': ' (Blocked: Fight)', 'hidden': ' (Hidden: PV)'}.get(type, '') }}"
  deed: The deed
  test: >-
    {{ solo.deed.text }}, once you have a lever: {{ say('rules.table.seekers.' ~ solo.deed.test) }}
    against Threat {{ rules.solo.harder | signed }}, or −{{ rules.solo.damage }} HP.
  choose: If you do the deed, make it before you read on.
  won: "Done: take {{ say('gamebook.site.prize', rules=rules) }}."
  lost: "Left undone: {{ say('gamebook.site.forfeit', rules=rules) }}."
tracks:
  scouts: Sure Scouts
  errands: Errands
  cap: Hard Cap
again:
  heading: For another try
  warning: >-
    Overleaf are the ending for a win, and the full map, which shows every relic.
    Turn the page when you have won, or have given up for good.
record:
  heading: Your games
  seeker: Seeker
  candles: Candles left
  relics: Relics home
  end: How it ended
