# Words that only the printed pages and wikis of a second-edition site use. See also adventure.yaml.
kicker: "An adventure {{ 'across many miles' if scale == 'region' else 'site' }} for {{ system }}"
art: The way in, between emblems of what lies inside.
key: The map and key
path: "To {{ to }}{{ ', ' ~ say('game.path.' ~ type) if type != 'normal' }}."
running: >-
  Read aloud only the italics.{% if back_page %} How the cast act is on {{ 'its last' if bound else 'the back' }} page.{% endif %}
  A path is described at one end only.
pace: Allow about an hour for each stage.
continued: continued
own_rules: Where a site’s key says when to play a step or to roll for wandering, follow that instead.
who: Where, if not with the party
pocket:
  left_out: >-
    Only in zine.pdf:
    {% for name in missing %}{{ say('adventure_pages.pocket.missing.' ~ name) }}{{ '.' if loop.last else ', ' }}{% endfor %}
  missing:
    rumours: rumours
    wandering: wandering
    outcomes: outcomes
    solution: the evening in brief
    showdown: the showdown
    dilemma: the hard choice
    paths: Normal paths
    manners: how the cast act
    hook: the hook
    looks: how the cast look
    ploy: ploys
    use: things marked “Also here”
    nested: nested sites
