# Words on the pages of a second-edition site.
hook: Read aloud
begin: "Read this aloud to begin:"
situation: What is going on
rule: The rule
solution: The evening in brief
pace: Allow up to an hour for each stage.
dilemma: The hard choice
showdown: The showdown
beat: {begins: It begins, each_round: Each round, won: To win, lost: If it goes wrong}
cast: Cast
wants: "Wants:"
manner: "Manner:"
special: "Special:"
at: at
starts: "at {{ label }}"
several: "×{{ number }}"
clock: Clock
tick: >-
  A move, a search or a fight takes a turn. If you do not count turns, play a step every 40 minutes.
  {% if tick %}Play one early {{ tick }}. {% endif %}Skip what the party has prevented.
start: Start
gone: –
left: out of play
arriving: Arriving later
until: "here until turn {{ turn }}"
rumours: All are true. Anyone friendly may pass one on.
wandering: "If the party dawdles or is loud, roll a d6.{% if first <= 6 %} On {{ first }}{% if first < 6 %}–6{% endif %}, nothing.{% endif %}"
outcomes: Outcomes
harm: "If caught:"
treasure: "Treasure:"
see: "Described at {{ label }}."
nested: The rule and the clock of the site above hold here too.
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
  aloud: Read aloud only what is quoted.
  paths: >-
    Tell anyone who stops to look how a Danger works. The cast know every path and Danger, and
    drive the party into one if they can.
