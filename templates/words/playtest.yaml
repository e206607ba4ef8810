# What `delvepress playtest` prints.
report:
  heading: "{{ title }}: {{ games }} simulated game{{ 's' if games != 1 }} for each Seeker"
  wins:
    name: Wins
    cell: "{{ (it.win_rate * 100) | round | int }}% ±{{ (it.margin * 100) | round(0, 'ceil') | int }}"
  label:
    name: Rating
    cell: "{{ say('game.difficulty.' ~ it.label) }}"
  segments_won: Segments in a win
  segments_lost: Segments in a loss
  segments: "{{ '%.1f' % it.mean }} ({{ it.fewest }}–{{ it.most }})"
  losses: Games lost to
  cause:
    prowler: A Prowler
    brute: A Brute
    hazard: A Hazard
    spirit: A Spirit
    ambush: An Ambush
    discord: Discord’s overflow
    site: A site
    candles: The last candle
    astray: Going in circles
  count: "{{ it }}"
  discord: Mean Discord in the nth Segment (and games that got so far)
  discord_at: "{{ '%4.1f' % it.mean }} ({{ it.games }})"
  nothing: "–"
  note: >-
    Margins are in points, at 95% confidence. The simulated Seeker sees only what a reader would,
    never misreads a Bearing, and leaves sites alone.
  panel: >-
    A panel of four players, who differ in route and caution, wins
    {{ (panel.win_rate * 100) | round | int }}% as the {{ seeker }}: from
    {{ (panel.low * 100) | round | int }}% for its worst to {{ (panel.high * 100) | round | int }}% for its best.
    {{- ' Be warned: this book is almost never won.' if panel.hopeless }}
  panel_note: >-
    Margins are in points, at 95% confidence. The panel plays every column. It sees only what a
    reader would, never misreads a Bearing, and weighs each bargain, errand and site.

# `--show`. Each beat of a game prints its phrases in order, and skips any that is empty. A phrase
# whose key starts with `heading` is not indented; `read` is indented once, and `roll` twice.
# `now` holds the turn, hp, discord, candles and charms just after the beat.
tally: "[HP {{ now.hp }} · Discord {{ now.discord }} · candles {{ now.candles }} · Charms {{ now.charms }}]"
place: "{{ segment.coordinate }}, entry {{ segment.entry }}: {{ segment.name }}"
turn: "Turn {{ now.turn }}. {{ say('playtest.place', segment=segment) }}"
test: {scout: Scout, fight: Fight, flee: Flee, hazard: PV, spirit: SP, grace: Grace}
beat:
  start:
    heading: "{{ book.title }}, played by the {{ seeker.name }}"
    read_premise: "{{ book.premise }}"
    heading_place: "Start. {{ say('playtest.place', segment=segment) }}"
    read: "{{ segment.text }} {{ segment.story }}"
  explore:
    heading: "{{ say('playtest.turn', now=now, segment=segment) }}"
  return:
    heading: "{{ say('playtest.turn', now=now, segment=segment) }} (unmapped again, so rolled live)"
  check:
    read: "Burn a candle. {{ label }}{% if carried %}, and {{ carried | signed }} for what is carried{% endif %}."
  threat:
    roll: "Threat is {{ threat }}."
  arrival:
    read_biome: "{{ biome.name }}. {{ biome.truth.text }}: {{ label }}."
    read: "{% if printed %}{{ segment.text }} {{ segment.story }}{% endif %}"
  size:
    read: "Size: {{ say('game.size.' ~ size) }}."
  shrink:
    roll: "Shrink it to {{ say('game.size.' ~ size) }}, and forgo its Bearings."
  event:
    read: "{{ label.term }} ({{ label.text }}). {{ event.text }}"
  test:
    roll: >-
      {{ say('playtest.test.' ~ test) }}: {{ die }} {{ '−' if bonus < 0 else '+' }} {{ bonus | abs }}
      against {{ target }}
      {%- if passed != (die + bonus > target) %}, but a natural {{ die }}{% else %}:{% endif %}
      {{ 'succeeds' if passed else 'fails' }}.
  charm:
    roll: Spend a Charm, and succeed instead.
  strike:
    roll: "{% if enemy_hp %}It has {{ enemy_hp }} HP left.{% endif %}"
  surge:
    roll: "It is beaten. Surge, to {{ 'heal' if heals else 'lower Discord' }}."
  shift:
    roll: >-
      Shift{% if rerolled %}, and roll the remaining
      {{ 'event' if rerolled == 1 else rerolled ~ ' events' }} on the Biome’s table{% endif %}.
  buy:
    roll: "Pay {{ rules.charm_price }} HP for a Charm, leaving {{ now.hp }}."
  decline:
    roll: Take no Charm.
  hurt:
    roll: "Lose {{ amount }} HP, leaving {{ now.hp }}."
  heal:
    roll: "{% if amount %}Heal {{ amount }}, to {{ now.hp }} HP.{% else %}Nothing is healed.{% endif %}"
  discord:
    roll: >-
      Discord {{ 'stays at' if now.discord == before else 'rises to' if now.discord > before
      else 'falls to' }} {{ now.discord }}.
  overflow:
    roll: It overflows.
  rest:
    read: "{{ biome.truth.text }}."
  relic:
    read_scene: "{{ relic.scene }}"
    read: "{{ label }}."
  bearings:
    read: >-
      {{ say('game.bearings') }}{{ ', ' ~ segment.bearings_text if segment.bearings_text }}:
      {% for relic in book.relics if relic.id in segment.bearings -%}
      {{ relic.name }} {{ segment.bearings[relic.id] }}{{ '.' if loop.last else ', ' }}
      {%- endfor %}
  backtrack:
    heading: "{{ say('playtest.turn', now=now, segment=segment) }}"
    read: "Backtracking. It {{ 'stays mapped' if stays_mapped else 'becomes unmapped' }}."
  ambush:
    read: >-
      Ambush, at Threat {{ threat }}.
      {{ biome.table | selectattr('kind', 'eq', 'prowler') | map(attribute='text') | first | default('') }}
  garden:
    heading: "{{ say('playtest.turn', now=now, segment=segment) }}"
  deliver:
    read: "Deliver the {{ relic.name }}. {{ relic.homecoming }}"
  gain:
    roll: "Take a Charm of {{ rules.charms.kinds[charm] }}."
  drop:
    roll: "Drop a Charm{{ ' of ' ~ rules.charms.kinds[charm] if charm }}, to make room."
  agree:
    roll: "Agree: {{ say('rules.bargain', event=event, terms=rules.bargains) }}."
  hint:
    roll: "The {{ book.relics | selectattr('id', 'eq', relic) | map(attribute='name') | first }} lies in {{ axis }} {{ line }}."
  sure_scout:
    roll: "Spend a sure Scout: shrink it to {{ say('game.size.' ~ size) }}, and keep its Bearings."
  errand:
    read: "{{ errand.ask }} The errand is at {{ errand.goal }}."
  errand_done:
    read: "{{ errand.done }} Gain {{ label }}."
  site:
    read: "Burn a candle, and enter {{ site.title }} at Threat {{ threat }}."
  location:
    read: >-
      {% for place in site.locations if place.number == number %}{{ number }}. {{ place.name }}
      ({{ say('game.location.' ~ place.type) }}){% endfor %}, with {{ turns }}
      turn{{ 's' if turns != 1 }} left.
  barrier:
    roll: "The path to {{ to }} is {{ say('game.path.' ~ type) }}."
  site_won:
    read: "{{ deed.text }}: done. Take {{ rules.solo.candles }} candles."
  site_lost:
    read: Leave the site, with the deed undone.
  epilogue:
    read: "{{ book.errands()[who].ending }}"
  end:
    heading: >-
      {% if loss %}Lost on turn {{ now.turn }}, to {{ say('playtest.lost_to.' ~ loss) }}.
      {%- else %}Won on turn {{ now.turn }}, with {{ now.hp }} HP and {{ now.candles }}
      candle{{ 's' if now.candles != 1 }} left.{% endif %}
    read: "{{ book.endings.lose if loss else book.endings.win }}"
lost_to:
  prowler: a Prowler
  brute: a Brute
  hazard: a Hazard
  spirit: a Spirit
  ambush: an Ambush
  discord: Discord’s overflow
  site: a site
  candles: the dark, with no candle left
  astray: going in circles
