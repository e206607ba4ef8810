# Words that only the printed pages and wikis of a second-edition site use. See also adventure.yaml.
kicker: "An adventure {{ 'across many miles' if scale == 'region' else 'site' }} for {{ system }}"
art: The way in, between emblems of what lies inside.
key: The map and key
path: "To {{ to }}{{ ', ' ~ say('game.path.' ~ type) if type != 'normal' }}."
once: A path is described at one end only.
who: Who is where
pocket:
  left_out: >-
    Only in zine.pdf:
    {% for name in missing %}{{ say('adventure_pages.pocket.missing.' ~ name) }}{{ '.' if loop.last else ', ' }}{% endfor %}
  missing:
    rumours: rumours
    wandering: wandering
    outcomes: outcomes
    running: how to run it
    advice: the evening in brief, the hard choice
    paths: Normal paths
    manners: what the cast want
    hook: the hook
    looks: their looks
    ploy: ploys
    use: things marked Useful
    nested: nested sites
