# Words on the pages of a second-edition site.
hook: Read aloud
situation: What is going on
rule: The rule
solution: The evening in brief
cast: Cast
wants: "Wants:"
starts: "at {{ label }}"
several: "×{{ number }}"
clock: Clock
tick: "Play a step on its turn or, without counting, about every 40 minutes of play.{% if tick %} Play one early {{ tick }}.{% endif %} Skip what the party has prevented."
whereabouts: Who is where, unless the party has moved them
start: Start
gone: –
dilemma: The hard choice
rumours: All are true. Anyone friendly may pass one on.
wandering: "When the party dawdles or makes a din, roll a d6.{% if first <= 6 %} On {{ first }}{% if first < 6 %}–6{% endif %}, nothing comes.{% endif %}"
locations: Locations
outcomes: Outcomes
treasure: "Treasure: {{ worth }}."
ways: Ways past
see: "See {{ label }}."
nested: The rule and the clock of the site above hold here too.
part:
  lever: Lever
  secret: Secret
  proof: Proof
  use: Useful
  upheaval: Control
  ploy: Ploy
  goal: Goal
running:
  heading: Running it
  aloud: Read aloud only what is quoted.
  aloud_in_print: Read aloud only the italics.
  turns: A move, a search or a fight takes a turn.
  paths: The cast can use every path, and avoid every Danger unless lured.
  parts: A Lever is a way to win.
move: "{{ name }} → {{ label }}."
