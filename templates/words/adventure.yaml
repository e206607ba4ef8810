# Words on the pages of a second-edition site.
hook: Read aloud
situation: What is going on
rule: The rule
solution: Ways through
cast: Cast
wants: "Wants:"
starts: "at {{ label }}"
several: "×{{ number }}"
clock: Clock
tick: "Play each step on its turn{% if tick %}, or the next one early {{ tick }}{% endif %}. Skip whatever the party has prevented."
whereabouts: Who is where, unless the party has moved them
start: Start
gone: –
dilemma: The hard choice
rumours: All are true. Give one before the party enters, and one for each kindness or bribe.
wandering: "Roll a d6 every third turn.{% if first <= 6 %} On {{ first }}{% if first < 6 %}–6{% endif %}, nothing comes.{% endif %}"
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
  use: Rule
  upheaval: Upheaval
  ploy: Ploy
  goal: Goal
running:
  heading: Running it
  aloud: Read aloud only what is quoted.
  aloud_in_print: Read aloud only the italics.
  turns: Moving, searching, forcing a way, a talk and a fight each take one turn.
  paths: A search finds a Hidden path. The cast know every path, and can pass any.
  parts: A Lever is a way to win, at a price. Things marked Rule play on the rule.
