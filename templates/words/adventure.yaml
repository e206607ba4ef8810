# Words on the pages of a second-edition site.
hook: Read aloud
begin: "Read this aloud to begin:"
prepare: To prepare, read as far as the first location. Read the rest as the party reaches it.
situation: What is going on
rule: The rule
solution: The evening in brief
hours: {1: First hour, 2: Second hour, 3: Third hour}
showdown: The showdown
showdown_advice: >-
  Whoever it names arrives, unless beaten. Skip what the party has made needless, and let any sound
  plan win. Going wrong also costs a step of the clock.
beat:
  dilemma: The hard choice
  begins: It begins
  each_round: Each round
  won: To win
  lost: If it goes wrong
  after: It is not over
cast: Cast
wants: "Wants:"
manner: "Manner:"
special: "Special:"
at: at
starts: "at {{ label }}"
several: "×{{ number }}"
clock: Clock
tick: >-
  Play each step at that time in the evening. Skip what the party has prevented, and leave its
  companions with it.{% if tick %} If play drags, bring one forward {{ tick }}.{% endif %}
start: Start
gone: gone
rumours: All are true. Anyone friendly may pass one on.
wandering: "Roll a d6 when the party rests or doubles back.{% if first <= 6 %} On {{ first }}{% if first < 6 %}–6{% endif %}, nothing.{% endif %}"
outcomes: Outcomes
harm: "If caught:"
treasure: "Treasure:"
see: "Described at {{ label }}."
nested: The rule and the clock of the site above hold here too.
in_labyrinth: >-
  Its saves, clock and advice are for a game master with a party. For a lone Seeker, the labyrinth’s
  own rules come first.
part:
  lever: Way to win
  secret: Secret
  proof: Proof
  use: Also here
  upheaval: Upheaval
  ploy: Ploy
  goal: Goal
# A key or clue that lies away from its path, and one that is told with it.
find:
  blocked: "Key to path {{ start }}–{{ end }}"
  hidden: "Clue to path {{ start }}–{{ end }}"
here: {gate: "Ways past:", blocked: "Key, here:", hidden: "Clue:"}
# The table of locations in key.md and the wikis.
glance:
  heading: At a glance
  location: Location
  cast: Who starts here
  holds: What is here
  exit: "{{ to }}{% if type != 'normal' %} ({{ say('game.path.' ~ type) }}){% endif %}"
  entrance: entrance
  danger: danger
  lever: way to win
  proof: proof
  secret: secret
  goal: goal
  upheaval: upheaval
  key: key
  treasure: treasure
  nested: nested site
running:
  heading: Running it
  aloud: Run each room from its own entry, and read aloud only what is quoted.
  paths: >-
    When in doubt, a sound plan works and a risky one needs a save. What is said of a creature comes
    before its numbers. A Danger lies across its room, and catches whoever crosses with no plan, or
    runs or fights there. The cast know every path, and drive the party into Dangers.
