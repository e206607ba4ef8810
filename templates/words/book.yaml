# Words of a recipe's `book:`. Every phrase has `imprint`: its title, author, publisher and rights.
title: "{{ title }}{{ ', ' ~ say('book.volume', volume=volume) if volume }}"
volume: "Volume {{ volume }}"
# It starts the credits of a single zine, a key or a wiki, which have room for one line of rights.
byline: >-
  {% set credit = [
    'From ' ~ imprint.title | truncate(80, true, '…', 0) if imprint.title,
    'by ' ~ imprint.author if imprint.author,
    'published by ' ~ imprint.publisher if imprint.publisher,
  ] | select | join(', ') %}
  {%- for text in (credit[:1] | upper ~ credit[1:], imprint.rights.split('\n\n')[0].split() | join(' ') | truncate(200, false, '…', 0)) if text %}
  {{- text }}{{ '.' if text[-1] not in '.!?…' }} {% endfor %}
kind: >-
  {% set sites = chapters | selectattr('dungeon.kind', 'eq', 'site') | list | length %}
  {%- set labyrinths = chapters | length - sites %}
  {%- if sites %}{{ say('book.number', n=sites) }} adventure site{{ 's' if sites != 1 }}{% endif %}
  {{- ' and ' if labyrinths and sites }}
  {%- if labyrinths %}{{ say('book.number', n=labyrinths) }} solo labyrinth{{ 's' if labyrinths != 1 }}{% endif %}
number: "{{ 'no one two three four five six seven eight nine ten eleven twelve'.split()[n] if n <= 12 else n }}"
system: "For {{ system }}"
blurb:
  site: >-
    Every site is an evening’s play that can be run straight from the page: a place with a map and
    a key, people who want things, and a clock that does not wait for the party.
  labyrinth: >-
    A labyrinth needs no game master. Take a pencil and a ten-sided die, and find three relics in
    the dark before your candles run out.
cover: Cover
back_cover: Back cover
art: A lone traveller with a lantern, seen through an arch.
picture: The cover’s picture.
badge: "The {{ kind }}’s emblem."
more: "and {{ count }} more"
title_page: Title page
copyright:
  heading: Copyright
  author: "By {{ imprint.author }}"
  publisher: "Published by {{ imprint.publisher }}"
  notice: >-
    Made with Delvepress. The tables that come with it were written by a language model, as was the
    code that draws the maps. Those model-written tables are free to use under CC0.
  type: Set in Alegreya, by Huerta Tipográfica.
contents:
  site: "{{ 'A region' if site.scale == 'region' else 'A site' }} of {{ count }} locations"
  labyrinth: "A labyrinth for one player{{ ', rated ' ~ say('game.difficulty.' ~ rating.label) | lower if rating }}"
  map: "{{ 'players’' if kind == 'site' else 'spare' }} map, page {{ page }}"
using:
  heading: Using this book
  sites:
    heading: The sites
    text: >-
      Each site stands alone, and they can be played in any order. They are for the game master’s
      eyes. Read one through before you play, and then keep the book open at its map, which faces
      the key.
  paths:
    heading: Reading a map
    text: Locations are numbered, and the shape round a number says what to expect there.
    feature: Something to look at, or to use
    danger: Something that can hurt
    opportunity: Something worth having
    normal: A way that anyone can see and take
    blocked: A way that must first be opened
    hidden: A way that must first be found
  labyrinths:
    heading: The labyrinths
    text: >-
      A labyrinth is a game for one, with all its rules inside it. Do not read ahead: start at its
      first page, and go where the entries send you.
  maps:
    heading: The players’ maps
    text: The appendix has a map of each adventure that gives nothing away.
appendix:
  kicker: Appendix
  heading: The players’ maps
  text: >-
    These maps leave out every Hidden path, and all that lies in wait. Copy one and lay it on the
    table, or keep it back until the party has earned it.
  map: "Players’ map · see page {{ page }}"
  inner: "Players’ map · inside {{ address }} · show it only once they are in"
  fog: "Fog map · see page {{ page }}"
credits:
  author: By
  publisher: Published by
  tools: Rolled, drawn and typeset with
  type: Type
  typeface: Alegreya, by Huerta Tipográfica, under the Open Font License
  rebuild: To make these dungeons again
# At the foot of right-hand pages.
foot:
  half_title: ""
  opening: ""
  contents: "{{ say('zine.contents') }}"
  notes: "{{ say('zine.notes') }}"
  appendix: "{{ say('book.appendix.heading') }}"
  credits: "{{ say('key.heading.credits') }}"
pages: "{{ pages }} pages"
# Names in shop.zip. `parts` are the pieces of the file's own name that tell it from others.
shop:
  untitled: "Untitled {{ title }}"
  book: "{{ title }}{{ ' - ' ~ say('book.volume', volume=volume) if volume }}.pdf"
  read_me: Read me.txt
  zine: "Zines/{{ title }} - zine.pdf"
  printable: "Print at home/{{ title }} - {{ parts[0] }}.pdf"
  handout: "Handouts/{{ title }} - handout.pdf"
  map: "Maps/{{ title }} - map{{ parts[0] | upper }}{{ parts[1] }}"
  player_map: "Player maps/{{ title }} - player map{{ parts[0] }}"
  inner_player_map: "Player maps/{{ title }} - player map-{{ parts[0] | upper }}{{ parts[1] }}"
  tabletop: "Tabletop/{{ 'Secrets/' if parts[0] }}{{ title }} - map{{ parts[1] }}"
  play: "Play/{{ title }}.html"
  folders:
    zines: "Zines: each adventure on its own, to read on a screen."
    printable: "Print at home: the same, to fold. Print a booklet at actual size on both sides, flipping on the short edge."
    handouts: "Handouts: what the players may see, on whole sheets."
    maps: "Maps: for the game master. They show everything."
    player_maps: "Player maps: the same, without the secrets."
    tabletop: "Tabletop: floor plans with walls and doors, for a virtual tabletop."
    play: "Play: open one in a browser to play its labyrinth. It needs no connection."
